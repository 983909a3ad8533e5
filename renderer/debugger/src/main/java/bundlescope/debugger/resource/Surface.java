package bundlescope.debugger.resource;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/// One image of a texture: one aspect of one layer or depth slice of one mip level.
public record Surface(GpuTexture texture, int mip, int layer, TextureAspect aspect) {
    /// The texture's first image; of a combined format, its depth.
    public static Surface of(GpuTexture texture) {
        return new Surface(texture, 0, 0, firstAspect(texture.format().aspects()));
    }

    /// The view's first image, or for a 3D view, a slice.
    public static Surface of(GpuTextureView view, int slice) {
        Subresources range = view.range();
        return new Surface(view.texture(), range.baseMip(), range.baseLayer() + slice, firstAspect(range.aspects()));
    }

    /// What a pass draws to. A resolve target comes before the samples that it is made from.
    public static List<Surface> of(RenderTargets targets) {
        List<Surface> surfaces = new ArrayList<>();
        for (RenderTargets.ColorTarget color : targets.colors()) {
            if (color != null) {
                Optional.ofNullable(color.resolveTarget()).ifPresent(view -> surfaces.add(of(view, 0)));
                surfaces.add(of(color.view(), color.depthSlice()));
            }
        }
        if (targets.depthStencil() != null) {
            Surface first = of(targets.depthStencil().view(), 0);
            first.aspects().forEach(aspect -> surfaces.add(new Surface(first.texture, first.mip, first.layer, aspect)));
        }
        return surfaces;
    }

    private static TextureAspect firstAspect(int aspects) {
        if (aspects == Aspects.COLOR) {
            return TextureAspect.ALL;
        }
        return aspects == Aspects.STENCIL ? TextureAspect.STENCIL_ONLY : TextureAspect.DEPTH_ONLY;
    }

    /// The aspects that its texture has images of.
    public List<TextureAspect> aspects() {
        return IntStream.of(Aspects.COLOR, Aspects.DEPTH, Aspects.STENCIL)
                .filter(aspect -> (texture.format().aspects() & aspect) != 0)
                .mapToObj(Surface::firstAspect)
                .toList();
    }

    public int width() {
        return (int) texture.levelSize(mip).width();
    }

    public int height() {
        return (int) texture.levelSize(mip).height();
    }

    /// How many layers or slices its mip level has.
    public int layers() {
        return (int) texture.levelSize(mip).depthOrArrayLayers();
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height();
    }

    public TextureFormat format() {
        return requireNonNull(texture.format().aspectFormat(aspect));
    }

    /// Its texture's name, and whatever tells it from the texture's other images.
    public String describe(String textureName) {
        return textureName
                + (texture.mipLevelCount() > 1 ? ", mip " + mip : "")
                + (layers() > 1 ? ", layer " + layer : "")
                + (aspects().size() > 1 ? ", " + aspect.idlName().replace("-only", "") : "")
                + (texture.sampleCount() > 1 ? ", 4 samples" : "");
    }
}
