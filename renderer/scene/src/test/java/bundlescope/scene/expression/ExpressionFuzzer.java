package bundlescope.scene.expression;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.compile.CompiledExpressions;
import bundlescope.scene.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/// A Jazzer target: text is refused cleanly, or its tree, its printed form and its compiled form all agree.
public final class ExpressionFuzzer {
    private static final Map<String, Double> NAMES = Map.of("x", 7.5, "y", -3.0);

    private ExpressionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        check(new String(input, StandardCharsets.UTF_8));
    }

    static void check(String text) {
        Expression expression = Expression.tryOf(Json.of(text)).orElse(null);
        if (expression == null) {
            return;
        }
        Expression.tryOf(Json.of(expression.toString()))
                .ifPresent(reparsed -> assertThat(reparsed).isEqualTo(expression));
        expression
                .valueWith(NAMES)
                .ifPresent(value -> assertThat(Double.valueOf(compiled(text))).isEqualTo(Double.valueOf(value)));
    }

    private static double compiled(String text) {
        return CompiledExpressions.evaluate(text, NAMES);
    }
}
