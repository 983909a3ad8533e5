package bundlescope.webgpu.usage;

import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.Subresources;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a bind group, a bundle, a pass or a dispatch uses. In a scope's result each buffer stands once.
public final class ResourceUses {
    public static final ResourceUses NONE = new ResourceUses(List.of(), List.of());

    /// `access` holds bits of [Access].
    public record BufferUse(GpuBuffer buffer, int access) {}

    /// `access` holds the bits of [Access] for one kind of use.
    public record TextureUse(GpuTexture texture, Subresources range, int access) {}

    private final List<BufferUse> buffers;
    private final List<TextureUse> textures;

    /// The scope that took it last, which need not take it again.
    long lastScope;

    public ResourceUses(List<BufferUse> buffers, List<TextureUse> textures) {
        this.buffers = buffers;
        this.textures = textures;
    }

    public static ResourceUses of(GpuBuffer buffer, int access) {
        return new ResourceUses(List.of(new BufferUse(buffer, access)), List.of());
    }

    public List<BufferUse> buffers() {
        return buffers;
    }

    public List<TextureUse> textures() {
        return textures;
    }

    /// Throws if one of the resources is destroyed or mapped.
    public void checkAvailable() {
        for (BufferUse use : buffers) {
            use.buffer().checkAvailable();
        }
        for (TextureUse use : textures) {
            use.texture().checkAvailable();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceUses uses && buffers.equals(uses.buffers) && textures.equals(uses.textures);
    }

    @Override
    public int hashCode() {
        return 31 * buffers.hashCode() + textures.hashCode();
    }
}
