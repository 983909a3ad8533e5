package bundlescope.webgpu.encoder;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.RenderBundleEncoderDescriptor;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.resource.TextureChecks;
import bundlescope.webgpu.type.TargetLayout;

/// Records a render bundle. It has a pass's calls for state and draws, but none for the viewport, queries or other
/// bundles.
public final class GpuRenderBundleEncoder extends RenderEncoder {
    private final RenderBundleEncoderDescriptor descriptor;
    private TargetLayout targets;

    public GpuRenderBundleEncoder(DeviceContext context, RenderBundleEncoderDescriptor descriptor) {
        super(context, "bundle encoder", descriptor.label());
        this.descriptor = descriptor;
        descriptor.colorFormats().forEach(context::requireFormat);
        context.requireFormat(descriptor.depthStencilFormat());
        context.costs().beginRecording();
        targets =
                new TargetLayout(descriptor.colorFormats(), descriptor.depthStencilFormat(), descriptor.sampleCount());
        depthReadOnly = descriptor.depthReadOnly();
        stencilReadOnly = descriptor.stencilReadOnly();
        try {
            targets = TextureChecks.checkTargets(
                    context, targets, descriptor.colorFormats().size());
            layout = targets;
        } catch (Violation violation) {
            invalidate(context.report(violation));
            attempt(() -> checkUsableWith(context));
        }
    }

    public GpuRenderBundle finish(String label) {
        var bundle = new GpuRenderBundle(context, label.isEmpty() ? label() : label, descriptor, targets, this);
        context.costs().endRecording();
        return bundle;
    }
}
