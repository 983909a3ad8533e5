package bundlescope.webgpu.encoder;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.diagnostic.Violation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Checked commands that can be submitted once.
public final class GpuCommandBuffer extends GpuObject {
    private @Nullable GpuCommandEncoder encoder;

    GpuCommandBuffer(DeviceContext context, String label, GpuCommandEncoder encoder) {
        super(context, "command buffer", label);
        try {
            encoder.conclude();
            this.encoder = encoder;
        } catch (Violation violation) {
            invalidate(context.report(violation));
        }
    }

    /// Gives the commands to a queue, having checked that they can run now.
    public List<Command> take(DeviceContext user) {
        checkUsableWith(user);
        GpuCommandEncoder source = encoder;
        if (source == null) {
            throw EncoderRule.SUBMITTED_TWICE.broken(this);
        }
        discard();
        source.needs().check();
        return source.commands();
    }

    /// Spends it without running it.
    public void discard() {
        encoder = null;
    }
}
