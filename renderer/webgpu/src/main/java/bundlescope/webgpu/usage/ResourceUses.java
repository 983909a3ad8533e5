package bundlescope.webgpu.usage;

import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.Subresources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// What a bind group, a bundle, a pass or a dispatch uses. A resource may stand more than once.
public final class ResourceUses {
    public static final ResourceUses NONE = new ResourceUses(List.of(), List.of());

    /// `access` holds bits of [Access].
    public record BufferUse(GpuBuffer buffer, int access) {}

    /// `access` holds the bits of [Access] for one kind of use.
    public record TextureUse(GpuTexture texture, Subresources range, int access) {}

    private final List<BufferUse> buffers;
    private final List<TextureUse> textures;
    private final List<ResourceUses> wholes;
    private final int access;
    private final int count;
    private @Nullable Set<Destroyable> resources;

    /// The device's count of withdrawals when all of these were last found available.
    private long availableAt = -1;

    /// The scope that took it last, which need not take it again.
    long lastScope;

    public ResourceUses(List<BufferUse> buffers, List<TextureUse> textures) {
        this(buffers, textures, accessOf(buffers, textures), List.of());
    }

    /// @param wholes further uses, which are not copied
    ResourceUses(List<BufferUse> buffers, List<TextureUse> textures, int ownAccess, List<ResourceUses> wholes) {
        this.buffers = buffers;
        this.textures = textures;
        this.wholes = wholes;
        int allAccess = ownAccess;
        int all = buffers.size() + textures.size();
        for (int i = 0; i < wholes.size(); i++) {
            allAccess |= wholes.get(i).access;
            all += wholes.get(i).count;
        }
        access = allAccess;
        count = all;
    }

    public static ResourceUses of(GpuBuffer buffer, int access) {
        return new ResourceUses(List.of(new BufferUse(buffer, access)), List.of());
    }

    private static int accessOf(List<BufferUse> buffers, List<TextureUse> textures) {
        int access = 0;
        for (BufferUse use : buffers) {
            access |= use.access();
        }
        for (TextureUse use : textures) {
            access |= use.access();
        }
        return access;
    }

    public List<BufferUse> buffers() {
        return wholes.isEmpty() ? buffers : joined(buffers, ResourceUses::buffers);
    }

    public List<TextureUse> textures() {
        return wholes.isEmpty() ? textures : joined(textures, ResourceUses::textures);
    }

    private <T> List<T> joined(List<T> own, Function<ResourceUses, List<T>> kind) {
        List<T> all = new ArrayList<>(own);
        wholes.forEach(whole -> all.addAll(kind.apply(whole)));
        return all;
    }

    /// The number of uses of both kinds.
    public int count() {
        return count;
    }

    /// Every bit of [Access] that one of the uses has.
    public int access() {
        return access;
    }

    boolean holds(Destroyable resource) {
        Set<Destroyable> index = resources;
        if (index == null) {
            index = Collections.newSetFromMap(new IdentityHashMap<>(count));
            for (BufferUse use : buffers()) {
                index.add(use.buffer());
            }
            for (TextureUse use : textures()) {
                index.add(use.texture());
            }
            resources = index;
        }
        return index.contains(resource);
    }

    /// Throws if one of the resources is destroyed or mapped.
    ///
    /// @param withdrawals the count of their device
    public void checkAvailable(long withdrawals) {
        if (availableAt == withdrawals) {
            return;
        }
        for (BufferUse use : buffers) {
            use.buffer().checkAvailable();
        }
        for (TextureUse use : textures) {
            use.texture().checkAvailable();
        }
        for (ResourceUses whole : wholes) {
            whole.checkAvailable(withdrawals);
        }
        availableAt = withdrawals;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceUses uses
                && buffers().equals(uses.buffers())
                && textures().equals(uses.textures());
    }

    @Override
    public int hashCode() {
        return 31 * buffers().hashCode() + textures().hashCode();
    }
}
