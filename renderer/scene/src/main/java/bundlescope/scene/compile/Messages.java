package bundlescope.scene.compile;

import bundlescope.scene.Spelling;
import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.stream.Collectors;

/// Pieces of the compiler's messages.
final class Messages {
    private static final int QUOTED_LENGTH = 60;
    private static final int LISTED_CHOICES = 8;

    private Messages() {}

    /// The user's text in quotes, cut short if it is long.
    static String quote(String text) {
        return Json.of(text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text)
                .toString();
    }

    /// What to say after a word that is none of the choices: the one that was meant, or all of a few.
    static String choices(String word, List<String> choices) {
        String hint = Spelling.hint(word, choices);
        return hint.isEmpty() && choices.size() <= LISTED_CHOICES
                ? choices.stream().map(Messages::quote).collect(Collectors.joining(", ", "; it is one of ", ""))
                : hint;
    }

    /// The path of a value within its step: `fragment.targets[0].format`.
    static String argument(Pointer at) {
        Pointer parent = at.parent();
        if (parent.isRoot() || Step.isStep(parent)) {
            return at.key();
        }
        return argument(parent) + (at.index() >= 0 ? "[" + at.index() + "]" : "." + at.key());
    }

    /// An argument's name for a [SceneRule], which is only worked out if the rule is broken.
    record Argument(Pointer at) {
        @Override
        public String toString() {
            return "\"" + argument(at) + "\"";
        }
    }
}
