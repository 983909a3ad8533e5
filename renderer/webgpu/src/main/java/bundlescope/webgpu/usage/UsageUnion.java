package bundlescope.webgpu.usage;

import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.usage.ResourceUses.BufferUse;
import bundlescope.webgpu.usage.ResourceUses.TextureUse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Merges uses, and finds those that conflict.
///
/// It needs no map: each resource keeps the place of its latest use in these lists. A place left by another union
/// is told by what stands there. So one union must be finished before the next begins.
final class UsageUnion {
    private final List<BufferUse> buffers = new ArrayList<>();
    private final List<TextureUse> textures = new ArrayList<>();

    /// Only written ranges can conflict, and they are few.
    private final List<TextureUse> writtenTextures = new ArrayList<>();

    private int access;

    /// Returns the first conflict, if the part brings one.
    @Nullable
    Violation add(ResourceUses part) {
        access |= part.access();
        Violation conflict = null;
        List<BufferUse> moreBuffers = part.buffers();
        for (int i = 0; i < moreBuffers.size() && conflict == null; i++) {
            conflict = add(moreBuffers.get(i));
        }
        List<TextureUse> moreTextures = part.textures();
        for (int i = 0; i < moreTextures.size() && conflict == null; i++) {
            conflict = add(moreTextures.get(i));
        }
        return conflict;
    }

    private @Nullable Violation add(BufferUse use) {
        int place = use.buffer().usagePlace;
        if (place >= buffers.size() || buffers.get(place).buffer() != use.buffer()) {
            use.buffer().usagePlace = buffers.size();
            buffers.add(use);
            return null;
        }
        int earlier = buffers.get(place).access();
        int both = earlier | use.access();
        if (both != earlier) {
            buffers.set(place, new BufferUse(use.buffer(), both));
        }
        return Access.isCompatible(both) ? null : conflict(use.buffer(), both & Access.WRITES, both & ~Access.WRITES);
    }

    private @Nullable Violation add(TextureUse use) {
        boolean writes = (use.access() & Access.WRITES) != 0;
        int place = use.texture().usagePlace;
        if (place < textures.size() && textures.get(place).texture() == use.texture()) {
            if (textures.get(place).equals(use) || (writes && writtenTextures.contains(use))) {
                return null;
            }
            for (TextureUse other : writes ? textures : writtenTextures) {
                if (other.texture() == use.texture()
                        && other.access() != use.access()
                        && other.range().overlaps(use.range())) {
                    return conflict(use.texture(), other.access(), use.access());
                }
            }
        }
        use.texture().usagePlace = textures.size();
        textures.add(use);
        if (writes) {
            writtenTextures.add(use);
        }
        return null;
    }

    private static Violation conflict(Destroyable resource, int first, int second) {
        return UsageRule.USAGE_CONFLICT.broken(resource, Access.NAMES.describe(first), Access.NAMES.describe(second));
    }

    /// Whether it writes at most `most` resources, and the others use none of those.
    boolean writesNothingOf(List<ResourceUses> others, int most) {
        List<Destroyable> written = new ArrayList<>();
        writtenTextures.forEach(use -> written.add(use.texture()));
        for (BufferUse use : buffers) {
            if ((use.access() & Access.WRITES) != 0) {
                written.add(use.buffer());
            }
        }
        if (written.size() > most) {
            return false;
        }
        for (ResourceUses other : others) {
            for (Destroyable resource : written) {
                if (other.holds(resource)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// What has been merged, beside some uses that stay whole.
    ResourceUses with(List<ResourceUses> wholes) {
        return new ResourceUses(buffers, textures, access, wholes);
    }
}
