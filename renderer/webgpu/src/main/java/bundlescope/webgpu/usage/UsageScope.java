package bundlescope.webgpu.usage;

import bundlescope.webgpu.diagnostic.Violation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/// Gathers what a pass, a bundle or a dispatch uses, and checks that those uses can go together.
///
/// Adding is on the path of every draw, so it only notes each [ResourceUses] once; groups and bundles that use the
/// same resources share one. All merging and checking waits for [#resolve]. That takes a large bundle which only
/// reads as a whole, so that a pass costs the same however many resources its bundles hold.
public final class UsageScope {
    private static final AtomicLong IDS = new AtomicLong();

    /// From so many uses on, asking a part about each written resource is cheaper than merging it.
    private static final int MANY_USES = 32;

    private final long id = IDS.incrementAndGet();
    private ResourceUses[] parts = new ResourceUses[4];
    private int[] origins = new int[parts.length];
    private int size;

    public void add(ResourceUses uses, int origin) {
        if (uses.lastScope != id) {
            note(uses, origin);
        }
    }

    private void note(ResourceUses uses, int origin) {
        uses.lastScope = id;
        if (size == parts.length) {
            parts = Arrays.copyOf(parts, size * 2);
            origins = Arrays.copyOf(origins, size * 2);
        }
        parts[size] = uses;
        origins[size++] = origin;
    }

    /// The union of all that was added. A conflict is blamed on the later of its two calls.
    public ResourceUses resolve() {
        var union = new UsageUnion();
        List<ResourceUses> wholes = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            if (parts[i].count() >= MANY_USES && (parts[i].access() & Access.WRITES) == 0) {
                wholes.add(parts[i]);
            } else if (union.add(parts[i]) != null) {
                return mergeAll();
            }
        }
        return wholes.isEmpty() || union.writesNothingOf(wholes, MANY_USES) ? union.with(wholes) : mergeAll();
    }

    /// Merges part by part, which finds the first conflict.
    private ResourceUses mergeAll() {
        var union = new UsageUnion();
        for (int i = 0; i < size; i++) {
            Violation conflict = union.add(parts[i]);
            if (conflict != null) {
                throw conflict.causedBy(origins[i]);
            }
        }
        return union.with(List.of());
    }
}
