package bundlescope.webgpu.encoder;

import bundlescope.webgpu.command.RenderCommands;
import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.RenderBundleEncoderDescriptor;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.usage.ResourceUses;

/// Checked render commands that any fitting pass can run, any number of times.
public final class GpuRenderBundle extends Destroyable implements AutoCloseable {
    private final RenderBundleEncoderDescriptor descriptor;
    private final TargetLayout layout;
    private RenderCommands commands = RenderCommands.EMPTY;
    private ResourceUses uses = ResourceUses.NONE;

    /// Copied from `commands`, so that a pass over thousands of bundles touches one object for each.
    private int commandCount;

    private int drawCount;

    GpuRenderBundle(
            DeviceContext context,
            String label,
            RenderBundleEncoderDescriptor descriptor,
            TargetLayout layout,
            RenderEncoder encoder) {
        super(context, "render bundle", label);
        this.descriptor = descriptor;
        this.layout = layout;
        initialize(() -> {
            encoder.conclude();
            uses = context.bundleUses().share(encoder.usage.resolve());
            commands = encoder.commands.finish();
            commandCount = commands.commands().length;
            drawCount = commands.draws();
        });
    }

    /// That of its encoder.
    public RenderBundleEncoderDescriptor descriptor() {
        return descriptor;
    }

    public TargetLayout layout() {
        return layout;
    }

    public RenderCommands commands() {
        return commands;
    }

    /// How many commands it was finished with.
    public int commandCount() {
        return commandCount;
    }

    /// How many of those are draws.
    public int drawCount() {
        return drawCount;
    }

    public ResourceUses uses() {
        return uses;
    }

    /// Frees the bundle at once, but nothing that it borrowed. It may be called again. A pass or a submit that holds a
    /// closed bundle is refused whole.
    @Override
    public void close() {
        free();
        commands = RenderCommands.EMPTY;
        uses = ResourceUses.NONE;
    }

    /// Throws unless a pass of that layout can run it.
    void checkFits(TargetLayout pass, boolean depthReadOnly, boolean stencilReadOnly) {
        if (layout != pass) {
            throw otherLayout(pass);
        }
        if (depthReadOnly && !descriptor.depthReadOnly()) {
            throw EncoderRule.BUNDLE_READ_ONLY.broken("depthReadOnly", this);
        }
        if (stencilReadOnly && !descriptor.stencilReadOnly()) {
            throw EncoderRule.BUNDLE_READ_ONLY.broken("stencilReadOnly", this);
        }
    }

    private Violation otherLayout(TargetLayout pass) {
        if (!layout.colorFormats().equals(pass.colorFormats())) {
            return EncoderRule.BUNDLE_COLOR_FORMATS.broken(this, layout.colorFormats(), pass.colorFormats());
        }
        return layout.depthStencilFormat() != pass.depthStencilFormat()
                ? EncoderRule.BUNDLE_DEPTH_FORMAT.broken(this, layout.depthStencilFormat(), pass.depthStencilFormat())
                : EncoderRule.BUNDLE_SAMPLE_COUNT.broken(this, layout.sampleCount(), pass.sampleCount());
    }

    @Override
    protected Rule destroyedRule() {
        return EncoderRule.BUNDLE_CLOSED;
    }
}
