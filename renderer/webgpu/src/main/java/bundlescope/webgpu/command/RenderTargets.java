package bundlescope.webgpu.command;

import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.usage.Access;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The attachments of a pass, with every texture turned into a view and every default filled in.
public record RenderTargets(
        List<@Nullable ColorTarget> colors,
        @Nullable DepthStencilTarget depthStencil,
        TargetLayout layout,
        int width,
        int height) {
    /// `depthSlice` is 0 unless the view is 3D.
    public record ColorTarget(
            GpuTextureView view,
            int depthSlice,
            @Nullable GpuTextureView resolveTarget,
            Color clearValue,
            LoadOp loadOp,
            StoreOp storeOp) {}

    /// An aspect that the format lacks, or that is read-only, has null operations.
    public record DepthStencilTarget(
            GpuTextureView view,
            @Nullable Operations depth,
            float depthClearValue,
            boolean depthReadOnly,
            @Nullable Operations stencil,
            int stencilClearValue,
            boolean stencilReadOnly) {}

    public record Operations(LoadOp loadOp, StoreOp storeOp) {}

    /// How the pass uses its attachments.
    public ResourceUses uses() {
        List<ResourceUses.TextureUse> textures = new ArrayList<>();
        for (ColorTarget color : colors) {
            if (color != null) {
                addUse(textures, color.view(), Aspects.COLOR, Access.ATTACHMENT);
                addUse(textures, color.resolveTarget(), Aspects.COLOR, Access.ATTACHMENT);
            }
        }
        if (depthStencil != null) {
            addUse(
                    textures,
                    depthStencil.view(),
                    Aspects.DEPTH,
                    depthStencil.depthReadOnly() ? Access.ATTACHMENT_READ : Access.ATTACHMENT);
            addUse(
                    textures,
                    depthStencil.view(),
                    Aspects.STENCIL,
                    depthStencil.stencilReadOnly() ? Access.ATTACHMENT_READ : Access.ATTACHMENT);
        }
        return new ResourceUses(List.of(), textures);
    }

    private static void addUse(
            List<ResourceUses.TextureUse> textures, @Nullable GpuTextureView view, int aspect, int access) {
        if (view != null && (view.range().aspects() & aspect) != 0) {
            textures.add(
                    new ResourceUses.TextureUse(view.texture(), view.range().withAspects(aspect), access));
        }
    }
}
