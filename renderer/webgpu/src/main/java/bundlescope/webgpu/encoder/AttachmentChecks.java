package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.command.RenderTargets.ColorTarget;
import bundlescope.webgpu.command.RenderTargets.DepthStencilTarget;
import bundlescope.webgpu.command.RenderTargets.Operations;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.RenderPassColorAttachment;
import bundlescope.webgpu.descriptor.RenderPassDepthStencilAttachment;
import bundlescope.webgpu.descriptor.RenderPassDescriptor;
import bundlescope.webgpu.descriptor.ViewSource;
import bundlescope.webgpu.pipeline.PipelineRule;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.resource.TextureChecks;
import bundlescope.webgpu.resource.TextureRule;
import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import bundlescope.webgpu.type.TextureViewDimension;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Checks the attachments of one render pass.
final class AttachmentChecks {
    /// What a colour attachment or a resolve target covers.
    private record Region(GpuTexture texture, int mip, int layerOrSlice) {}

    private final DeviceContext context;
    private final List<Region> regions = new ArrayList<>();
    private @Nullable GpuTextureView first;

    AttachmentChecks(DeviceContext context) {
        this.context = context;
    }

    RenderTargets check(RenderPassDescriptor pass) {
        List<@Nullable ColorTarget> colors = new ArrayList<>();
        List<@Nullable TextureFormat> formats = new ArrayList<>();
        for (RenderPassColorAttachment attachment : pass.colorAttachments()) {
            ColorTarget color = attachment == null ? null : color(attachment);
            colors.add(color);
            formats.add(color == null ? null : color.view().format());
        }
        DepthStencilTarget depthStencil =
                pass.depthStencilAttachment() == null ? null : depthStencil(pass.depthStencilAttachment());
        if (first == null) {
            throw PipelineRule.NO_ATTACHMENT.broken();
        }
        Extent3D size = first.size();
        var layout = new TargetLayout(
                formats,
                depthStencil == null ? null : depthStencil.view().format(),
                first.texture().sampleCount());
        return new RenderTargets(
                colors,
                depthStencil,
                TextureChecks.checkTargets(context, layout, formats.size()),
                (int) size.width(),
                (int) size.height());
    }

    private ColorTarget color(RenderPassColorAttachment attachment) {
        GpuTextureView view = attached(attachment.view(), "a colour attachment");
        Long slice = attachment.depthSlice();
        long slices = view.dimension() == TextureViewDimension.D3 ? view.size().depthOrArrayLayers() : 0;
        if (slice == null ? slices > 0 : slice >= slices) {
            throw PassRule.ATTACHMENT_DEPTH_SLICE.broken(slice, view, slices);
        }
        int depthSlice = slice == null ? 0 : slice.intValue();
        occupy(view, depthSlice);
        checkTransient(view, new Operations(attachment.loadOp(), attachment.storeOp()));
        GpuTextureView resolveTarget =
                attachment.resolveTarget() == null ? null : resolveTarget(attachment.resolveTarget(), view);
        return new ColorTarget(
                view,
                depthSlice,
                resolveTarget,
                requireNonNullElse(attachment.clearValue(), Color.TRANSPARENT),
                attachment.loadOp(),
                attachment.storeOp());
    }

    private GpuTextureView resolveTarget(ViewSource target, GpuTextureView source) {
        GpuTextureView view = renderable(target, "a resolve target");
        if (source.texture().sampleCount() == 1 || view.texture().sampleCount() > 1) {
            throw PassRule.RESOLVE_SAMPLE_COUNTS.broken(
                    source.texture().sampleCount(), view.texture().sampleCount());
        }
        if (view.dimension() == TextureViewDimension.D3) {
            throw PassRule.ATTACHMENT_VIEW.broken(view, "a resolve target", "three dimensions");
        }
        if (isTransient(view)) {
            throw TextureRule.TEXTURE_TRANSIENT.broken("the role of a resolve target");
        }
        checkSameSize(view, source);
        same(view, "format", view.format(), source.format());
        TextureChecks.checkAbility(view.format().canResolve(context.features()), view.format(), "as a resolve target");
        occupy(view, 0);
        return view;
    }

    private DepthStencilTarget depthStencil(RenderPassDepthStencilAttachment attachment) {
        GpuTextureView view = attached(attachment.view(), "a depth-stencil attachment");
        TextureFormat format = view.format();
        Operations depth = operations(
                view,
                "depth",
                format.hasDepth(),
                attachment.depthReadOnly(),
                attachment.depthLoadOp(),
                attachment.depthStoreOp());
        Operations stencil = operations(
                view,
                "stencil",
                format.hasStencil(),
                attachment.stencilReadOnly(),
                attachment.stencilLoadOp(),
                attachment.stencilStoreOp());
        Float clearValue = attachment.depthClearValue();
        boolean clears = attachment.depthLoadOp() == LoadOp.CLEAR;
        if (clears && (clearValue == null || !(clearValue >= 0 && clearValue <= 1))) {
            throw PassRule.DEPTH_CLEAR_VALUE.broken(clearValue);
        }
        return new DepthStencilTarget(
                view,
                depth,
                clears ? requireNonNull(clearValue) : 0,
                attachment.depthReadOnly(),
                stencil,
                (int) attachment.stencilClearValue(),
                attachment.stencilReadOnly());
    }

    private static @Nullable Operations operations(
            GpuTextureView view,
            String aspect,
            boolean isPresent,
            boolean isReadOnly,
            @Nullable LoadOp load,
            @Nullable StoreOp store) {
        Operations operations = load == null || store == null ? null : new Operations(load, store);
        if (isPresent && !isReadOnly) {
            if (operations == null) {
                throw PassRule.ATTACHMENT_OPERATIONS.broken(aspect, "writable", "given");
            }
        } else if (load != null || store != null) {
            throw PassRule.ATTACHMENT_OPERATIONS.broken(
                    aspect, isPresent ? "read-only" : "not in the format", "left out");
        }
        if (isPresent) {
            checkTransient(view, operations);
        }
        return operations;
    }

    private static boolean isTransient(GpuTextureView view) {
        return (view.usage() & TextureUsage.TRANSIENT_ATTACHMENT) != 0;
    }

    private static void checkTransient(GpuTextureView view, @Nullable Operations operations) {
        if (isTransient(view) && !new Operations(LoadOp.CLEAR, StoreOp.DISCARD).equals(operations)) {
            throw TextureRule.TEXTURE_TRANSIENT.broken("operations other than clear and discard");
        }
    }

    /// A view that is drawn to, which must agree with the others.
    private GpuTextureView attached(ViewSource source, String role) {
        GpuTextureView view = renderable(source, role);
        GpuTextureView model = requireNonNullElse(first, view);
        first = model;
        checkSameSize(view, model);
        same(view, "sample count", view.texture().sampleCount(), model.texture().sampleCount());
        return view;
    }

    private GpuTextureView renderable(ViewSource source, String role) {
        GpuTextureView view = source.asView();
        view.checkUse(context, TextureUsage.RENDER_ATTACHMENT);
        Subresources range = view.range();
        if (range.mipCount() > 1 || range.layerCount() > 1) {
            throw PassRule.ATTACHMENT_VIEW.broken(view, role, "several mip levels or layers");
        }
        if (range.aspects() != view.texture().format().aspects()) {
            throw PassRule.ATTACHMENT_VIEW.broken(view, role, "only one of its texture's aspects");
        }
        return view;
    }

    private void occupy(GpuTextureView view, int depthSlice) {
        var region =
                new Region(view.texture(), view.range().baseMip(), view.range().baseLayer() + depthSlice);
        if (regions.contains(region)) {
            throw PassRule.ATTACHMENT_OVERLAP.broken(view);
        }
        regions.add(region);
    }

    private static void checkSameSize(GpuTextureView view, GpuTextureView model) {
        Extent3D size = view.size();
        Extent3D needed = model.size();
        if (size.width() != needed.width() || size.height() != needed.height()) {
            throw PassRule.ATTACHMENT_MISMATCH.broken(
                    view, "size", size.width() + "x" + size.height(), needed.width() + "x" + needed.height());
        }
    }

    private static void same(GpuTextureView view, String what, Object found, Object needed) {
        if (!found.equals(needed)) {
            throw PassRule.ATTACHMENT_MISMATCH.broken(view, what, found, needed);
        }
    }
}
