package bundlescope.wgsl.source;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
/// WGSL spells an enumerant as the lower case of our enum constant's name.
import java.util.stream.Collectors;

public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /// The constant that WGSL spells as `word`.
    public static <E extends Enum<E>> Optional<E> find(E[] constants, String word) {
        return Arrays.stream(constants)
                .filter(constant -> of(constant).equals(word))
                .findFirst();
    }

    /// The spellings for a message: `'a', 'b', 'c'`.
    public static String list(Enum<?>[] constants) {
        return Arrays.stream(constants)
                .map(constant -> "'" + of(constant) + "'")
                .collect(Collectors.joining(", "));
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
