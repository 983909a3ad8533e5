package bundlescope.vulkan.bundle;

import bundlescope.vulkan.record.InheritedState;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Bundles that run one after another under the same state: what one secondary command buffer can hold.
///
/// @param bundles at least one
public record BundleRun(GpuRenderBundle[] bundles, InheritedState state) {
    long draws() {
        long draws = 0;
        for (GpuRenderBundle bundle : bundles) {
            draws += bundle.drawCount();
        }
        return draws;
    }

    /// Cuts it so that each bundle with at least that many draws stands alone.
    List<BundleRun> isolate(int draws) {
        List<BundleRun> parts = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < bundles.length; i++) {
            if (bundles[i].drawCount() >= draws) {
                addPart(parts, from, i);
                addPart(parts, i, i + 1);
                from = i + 1;
            }
        }
        addPart(parts, from, bundles.length);
        return parts;
    }

    private void addPart(List<BundleRun> parts, int from, int to) {
        if (from < to) {
            parts.add(to - from == bundles.length ? this : new BundleRun(Arrays.copyOfRange(bundles, from, to), state));
        }
    }

    /// Tells runs apart, all but certainly, without keeping their bundles alive.
    long fingerprint() {
        long print = state.hashCode();
        for (GpuRenderBundle bundle : bundles) {
            print = print * 0x9E3779B97F4A7C15L + System.identityHashCode(bundle);
        }
        return print;
    }

    /// Compares references only, so that a list of thousands is recognised without touching its bundles.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BundleRun run && Arrays.equals(bundles, run.bundles) && state.equals(run.state);
    }

    @Override
    public int hashCode() {
        int ends = 31 * System.identityHashCode(bundles[0]) + System.identityHashCode(bundles[bundles.length - 1]);
        return 31 * (ends + bundles.length) + state.hashCode();
    }
}
