package bundlescope.vulkan.pass;

import bundlescope.vulkan.resource.ViewHandle;
import bundlescope.vulkan.transfer.Zeroing;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.command.RenderTargets.ColorTarget;
import bundlescope.webgpu.command.RenderTargets.DepthStencilTarget;
import bundlescope.webgpu.command.RenderTargets.Operations;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import bundlescope.webgpu.type.Subresources;
import org.jspecify.annotations.Nullable;

/// Keeps attachments reading as zeros before their first store and after a discard.
final class AttachmentContents {
    private final Zeroing zeroing;

    AttachmentContents(Zeroing zeroing) {
        this.zeroing = zeroing;
    }

    void beforePass(RenderTargets targets) {
        for (ColorTarget color : targets.colors()) {
            if (color != null) {
                ViewHandle view = ViewHandle.of(color.view());
                prepare(view, Aspects.COLOR, color.loadOp() == LoadOp.CLEAR && !isSlice(view));
                if (color.resolveTarget() != null) {
                    prepare(ViewHandle.of(color.resolveTarget()), Aspects.COLOR, true);
                }
            }
        }
        DepthStencilTarget target = targets.depthStencil();
        if (target != null) {
            prepare(ViewHandle.of(target.view()), Aspects.DEPTH, clears(target.depth()));
            prepare(ViewHandle.of(target.view()), Aspects.STENCIL, clears(target.stencil()));
        }
    }

    /// Marks what the pass has discarded, but for slices of 3D textures, which the caller has to clear.
    void afterPass(RenderTargets targets) {
        for (ColorTarget color : targets.colors()) {
            if (color != null && color.storeOp() == StoreOp.DISCARD && !discardsSlice(color)) {
                discard(ViewHandle.of(color.view()), Aspects.COLOR);
            }
        }
        DepthStencilTarget target = targets.depthStencil();
        if (target != null && discards(target.depth())) {
            discard(ViewHandle.of(target.view()), Aspects.DEPTH);
        }
        if (target != null && discards(target.stencil())) {
            discard(ViewHandle.of(target.view()), Aspects.STENCIL);
        }
    }

    static boolean discardsSlice(ColorTarget color) {
        return color.storeOp() == StoreOp.DISCARD && isSlice(ViewHandle.of(color.view()));
    }

    /// A slice is only a part of a subresource, and staleness is known for whole ones.
    private static boolean isSlice(ViewHandle view) {
        return view.texture().shape().isVolume();
    }

    private void prepare(ViewHandle view, int aspect, boolean isOverwritten) {
        Subresources range = view.range().withAspects(view.range().aspects() & aspect);
        if (isOverwritten) {
            zeroing.beforeOverwrite(view.texture(), range);
        } else {
            zeroing.beforeUse(view.texture(), range);
        }
    }

    private static void discard(ViewHandle view, int aspect) {
        view.texture().markStale(view.range().withAspects(aspect));
    }

    private static boolean clears(@Nullable Operations operations) {
        return operations != null && operations.loadOp() == LoadOp.CLEAR;
    }

    private static boolean discards(@Nullable Operations operations) {
        return operations != null && operations.storeOp() == StoreOp.DISCARD;
    }
}
