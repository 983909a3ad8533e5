package bundlescope.debugger.step;

import bundlescope.scene.run.Address;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// One value of the state at a command.
///
/// @param setBy the step that set or cleared it, if one did
public record StateRow(
        String name, String value, Mark mark, @Nullable Address setBy) {
    /// Where a value comes from, in the terms of bundles.
    public enum Mark {
        FROZEN("Fixed when the bundle was recorded. Only recording it again changes it."),
        LIVE("Read when the command runs, so writing it changes the picture with no new recording."),
        INHERITED("Taken from the pass. A bundle cannot set it."),
        CLEARED("Cleared by executeBundles, before and after each bundle. Set it again before a draw."),
        SET("Set in the pass itself, in this frame."),
        UNSET("Nothing has set it in this pass.");

        private final String meaning;

        Mark(String meaning) {
            this.meaning = meaning;
        }

        public String meaning() {
            return meaning;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
