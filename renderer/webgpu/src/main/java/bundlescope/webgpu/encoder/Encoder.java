package bundlescope.webgpu.encoder;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.InsertDebugMarker;
import bundlescope.webgpu.command.RenderCommand.PopDebugGroup;
import bundlescope.webgpu.command.RenderCommand.PushDebugGroup;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.diagnostic.Violation;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/// What all encoders share: debug groups, and the rule that a mistake is kept until the encoder is finished.
public abstract class Encoder extends GpuObject {
    /// How many of the innermost debug groups an error names.
    private static final int NAMED_GROUPS = 16;

    private final Deque<PushDebugGroup> debugGroups = new ArrayDeque<>(2);
    private @Nullable Violation failure;
    private @Nullable Encoder openPass;
    private boolean ended;

    /// Neither failed, locked nor ended: the one test on the path of every command.
    private boolean recording = true;

    Encoder(DeviceContext context, String kind, String label) {
        super(context, kind, label);
    }

    public final void pushDebugGroup(String groupLabel) {
        if (accepts()) {
            var command = new PushDebugGroup(context.origin(), groupLabel);
            debugGroups.push(command);
            recordDebug(command);
        }
    }

    public final void popDebugGroup() {
        encode(() -> {
            if (debugGroups.poll() == null) {
                throw EncoderRule.DEBUG_GROUP_NOT_OPEN.broken();
            }
            recordDebug(new PopDebugGroup(context.origin()));
        });
    }

    public final void insertDebugMarker(String markerLabel) {
        if (accepts()) {
            recordDebug(new InsertDebugMarker(context.origin(), markerLabel));
        }
    }

    /// Only render commands keep their debug groups.
    void recordDebug(RenderCommand command) {}

    /// Whether a command is to be checked and recorded. If the encoder has ended or is locked, this raises that.
    final boolean accepts() {
        if (!recording) {
            refuse();
        }
        return recording;
    }

    private void refuse() {
        if (ended) {
            context.report(EncoderRule.ENCODER_ENDED.broken(this));
        } else if (openPass != null) {
            fail(EncoderRule.ENCODER_LOCKED.broken(this, openPass));
        }
    }

    /// Runs a command that is off the hot path.
    final void encode(Runnable command) {
        if (accepts()) {
            attempt(command);
        }
    }

    final void attempt(Runnable checks) {
        try {
            checks.run();
        } catch (Violation violation) {
            fail(violation);
        }
    }

    /// Keeps the first mistake, blaming the present call unless another is blamed.
    final void fail(Violation violation) {
        if (failure == null) {
            debugGroups.stream()
                    .limit(NAMED_GROUPS)
                    .forEach(group -> violation.within("debug group \"" + group.label() + "\""));
            failure = violation.causedBy(context.origin()).within(toString());
            recording = false;
        }
    }

    final boolean hasEnded() {
        return ended;
    }

    final @Nullable Encoder openPass() {
        return openPass;
    }

    /// Locks the encoder for a pass, or with null, unlocks it.
    final void setOpenPass(@Nullable Encoder pass) {
        openPass = pass;
        recording = pass == null && failure == null && !ended;
    }

    /// Ends the encoder, and throws the first mistake of its life.
    final void conclude() {
        if (ended) {
            throw EncoderRule.ENCODER_ENDED.broken(this);
        }
        if (openPass != null) {
            fail(EncoderRule.ENCODER_LOCKED.broken(this, openPass).causedBy(openPass.origin()));
        }
        PushDebugGroup open = debugGroups.poll();
        if (open != null) {
            fail(EncoderRule.DEBUG_GROUP_OPEN.broken(open.label()).causedBy(open.origin()));
        }
        ended = true;
        setOpenPass(null);
        if (failure != null) {
            throw failure;
        }
    }
}
