package bundlescope.debugger.minimize;

import bundlescope.debugger.engine.Progress;
import bundlescope.scene.Scene;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/// The smallest scene found so far that keeps the symptom. The reductions offer it smaller ones.
final class Search {
    private final Predicate<Scene> keepsSymptom;
    private final Progress progress;
    private final long firstCalls;
    private Scene best;
    private long calls;
    private int tries;

    Search(Scene start, Predicate<Scene> keepsSymptom, Progress progress) {
        this.keepsSymptom = keepsSymptom;
        this.progress = progress;
        best = start;
        calls = start.activeCalls().count();
        firstCalls = calls;
    }

    Scene best() {
        return best;
    }

    int tries() {
        return tries;
    }

    /// Takes the candidate as the best if it differs and keeps the symptom.
    boolean offer(Scene candidate) {
        progress.checkCancelled();
        if (candidate.equals(best)) {
            return false;
        }
        tries++;
        boolean kept = keepsSymptom.test(candidate);
        if (kept) {
            best = candidate;
            calls = best.activeCalls().count();
        }
        // Each halving of the scene takes about as many tries as the last.
        double fraction = 1 - Math.log1p((double) calls) / Math.log1p(firstCalls + 1.0);
        progress.report(fraction, String.format(Locale.ROOT, "%,d steps left after %,d tries", calls, tries));
        return kept;
    }

    /// Lowers a quantity by bisection. The least value is tried first, as it is most often enough.
    ///
    /// @param present its value in the best scene
    /// @param candidate the scene with another value
    /// @return the value that the best scene is left with
    int lower(int least, int present, IntFunction<Scene> candidate) {
        int low = least;
        int high = present;
        for (int value = least; low < high; value = low + (high - low) / 2) {
            if (offer(candidate.apply(value))) {
                high = value;
            } else {
                low = value + 1;
            }
        }
        return high;
    }
}
