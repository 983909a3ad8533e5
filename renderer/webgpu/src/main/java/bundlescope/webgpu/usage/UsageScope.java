package bundlescope.webgpu.usage;

import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.usage.ResourceUses.BufferUse;
import bundlescope.webgpu.usage.ResourceUses.TextureUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/// Gathers what a pass, a bundle or a dispatch uses, and checks that those uses can go together.
///
/// Adding is on the path of every draw, so it only notes each [ResourceUses] once; groups and bundles that use the
/// same resources share one. All merging and checking waits for [#resolve].
public final class UsageScope {
    private static final AtomicLong IDS = new AtomicLong();

    private record Part(ResourceUses uses, int origin) {}

    private final long id = IDS.incrementAndGet();
    private final List<Part> parts = new ArrayList<>();

    public void add(ResourceUses uses, int origin) {
        if (uses.lastScope != id) {
            uses.lastScope = id;
            parts.add(new Part(uses, origin));
        }
    }

    /// The union of all that was added. A conflict is blamed on the later of its two calls.
    public ResourceUses resolve() {
        Map<GpuBuffer, BufferUse> buffers = LinkedHashMap.newLinkedHashMap(parts.size());
        var textures = new TextureUses();
        for (Part part : parts) {
            try {
                for (BufferUse use : part.uses().buffers()) {
                    checkCompatible(buffers.merge(use.buffer(), use, UsageScope::join));
                }
                for (TextureUse use : part.uses().textures()) {
                    textures.add(use);
                }
            } catch (Violation violation) {
                throw violation.causedBy(part.origin());
            }
        }
        return new ResourceUses(List.copyOf(buffers.values()), List.copyOf(textures.all));
    }

    private static BufferUse join(BufferUse earlier, BufferUse later) {
        int access = earlier.access() | later.access();
        return access == earlier.access() ? earlier : new BufferUse(earlier.buffer(), access);
    }

    private static void checkCompatible(BufferUse use) {
        if (!Access.isCompatible(use.access())) {
            throw conflict(use.buffer(), use.access() & Access.WRITES, use.access() & ~Access.WRITES);
        }
    }

    private static Violation conflict(GpuObject resource, int first, int second) {
        return UsageRule.USAGE_CONFLICT.broken(resource, Access.NAMES.describe(first), Access.NAMES.describe(second));
    }

    /// Keeps written ranges apart, as only they can conflict and they are few.
    private static final class TextureUses {
        private final Set<TextureUse> all = new LinkedHashSet<>();
        private final List<TextureUse> written = new ArrayList<>();

        void add(TextureUse use) {
            if (!all.add(use)) {
                return;
            }
            boolean writes = (use.access() & Access.WRITES) != 0;
            for (TextureUse other : writes ? all : written) {
                if (other.texture() == use.texture()
                        && other.access() != use.access()
                        && other.range().overlaps(use.range())) {
                    throw conflict(use.texture(), other.access(), use.access());
                }
            }
            if (writes) {
                written.add(use);
            }
        }
    }
}
