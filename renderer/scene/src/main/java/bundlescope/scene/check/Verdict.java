package bundlescope.scene.check;

import bundlescope.scene.Expectation;

/// How one expectation fared.
///
/// @param wanted what was expected, in words
/// @param found what happened instead; empty if it was met
public record Verdict(Expectation expectation, Outcome outcome, String wanted, String found) {
    public enum Outcome {
        MET,
        UNMET,
        /// It is about pixels or data, and there is no GPU.
        UNCHECKED
    }

    public boolean isMet() {
        return outcome == Outcome.MET;
    }
}
