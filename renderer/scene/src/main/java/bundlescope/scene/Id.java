package bundlescope.scene;

import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.expression.ExpressionException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// The name of an object in a scene: `name`, or `name[expression]`. The two forms of one name are unrelated variables.
public record Id(String name, @Nullable Expression index) {
    /// The ids that exist from the start and cannot be assigned.
    public static final Map<String, ObjectType> PREDEFINED =
            Map.of("device", ObjectType.DEVICE, "queue", ObjectType.QUEUE, "context", ObjectType.CONTEXT);

    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

    /// Parses `name` or `name[expression]`.
    ///
    /// @throws ExpressionException if the text is not an id
    public static Id parse(String text) {
        String name = nameIn(text);
        boolean plain = name.length() == text.length();
        if (!isName(name) || !(plain || text.endsWith("]"))) {
            throw new ExpressionException(
                    "expected an id: a name of letters, digits and _ that starts with no digit, or name[expression]",
                    0);
        }
        return new Id(name, plain ? null : Expression.parse(text.substring(name.length() + 1, text.length() - 1)));
    }

    /// The id, or empty if the text is not one.
    public static Optional<Id> tryParse(String text) {
        try {
            return Optional.of(parse(text));
        } catch (ExpressionException _) {
            return Optional.empty();
        }
    }

    /// The part of an id's text before any index.
    public static String nameIn(String text) {
        int bracket = text.indexOf('[');
        return bracket < 0 ? text : text.substring(0, bracket);
    }

    /// Whether the text can name an object, a param or a loop variable.
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    @Override
    public String toString() {
        return index == null ? name : name + "[" + index + "]";
    }
}
