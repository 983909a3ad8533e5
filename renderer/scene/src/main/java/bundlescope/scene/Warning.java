package bundlescope.scene;

import bundlescope.scene.json.Pointer;

/// Something valid that is probably not what the author meant.
///
/// @param frame where it first shows; -1 for setup
/// @param at a step, or a key outside the steps
public record Warning(int frame, Pointer at, String rule, String message) {
    /// The rule of a key that the format does not have, and that is ignored.
    public static final String UNKNOWN_KEY = "unknown-key";
}
