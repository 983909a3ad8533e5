package bundlescope.wgsl.source;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/// WGSL's spelling of our enum constants, and small pieces of wording for messages.
public final class Words {
    private static final int MOST_LISTED = 8;

    private Words() {}

    /// WGSL spells an enumerant as the lower case of our constant's name.
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /// The constant that WGSL spells as `word`.
    public static <E extends Enum<E>> Optional<E> find(E[] constants, String word) {
        return Arrays.stream(constants)
                .filter(constant -> of(constant).equals(word))
                .findFirst();
    }

    /// The constant that WGSL spells as `word`, or an error that says `what` was expected.
    public static <E extends Enum<E>> E parse(E[] constants, String word, String what, Span span) {
        return find(constants, word).orElseThrow(() -> {
            List<String> words = Arrays.stream(constants).map(Words::of).toList();
            String choices = words.size() > MOST_LISTED ? "" : " (" + String.join(", ", words) + ")";
            return new CompileError(
                    span,
                    "expected " + what + choices + ", found '" + word + "'"
                            + Spelling.suggestForLanguage(word, words.stream()));
        });
    }

    /// `1 argument`, `2 arguments` or `1 to 3 arguments`.
    public static String count(long fewest, long most, String noun) {
        return (fewest == most ? "" : fewest + " to ") + most + " " + noun + (most == 1 ? "" : "s");
    }

    /// `TEXTURE_LOAD` becomes `textureLoad`.
    public static String camel(Enum<?> constant) {
        var text = new StringBuilder();
        boolean capital = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                text.append(capital ? letter : Character.toLowerCase(letter));
            }
            capital = letter == '_';
        }
        return text.toString();
    }
}
