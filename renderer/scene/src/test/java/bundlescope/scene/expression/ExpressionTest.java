package bundlescope.scene.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.scene.SceneLimit;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    /// Each row is an expression and what Node.js gives for `+(expression)`, with `x` = 7.5 and `y` = -3.
    @ParameterizedTest
    @CsvFileSource(resources = "javascript.tsv", delimiter = '\t')
    void meansWhatItMeansInJavaScript(String text, String expected) {
        double value =
                Expression.parse(text).valueWith(Map.of("x", 7.5, "y", -3.0)).orElseThrow();
        assertThat(Double.valueOf(value)).isEqualTo(Double.valueOf(expected));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", "1 +", "(1", "1 2", "2 ** 3", "a === b", "a = 1", "a--b", "++a", "1, 2", "010", "1x", "0x", "a.b",
                "a[0]", "'a'", "sin", "exp(1)", "1 ? 2", "é", "1 // 2", "max(,)"
            })
    void refusesWhatIsNotInTheLanguage(String text) {
        assertThatThrownBy(() -> Expression.parse(text)).isInstanceOf(ExpressionException.class);
    }

    @Test
    void refusesWhatIsTooLongOrTooDeepByName() {
        assertThatThrownBy(() -> Expression.parse("(".repeat(500) + "1"))
                .hasMessage(SceneLimit.EXPRESSION_NESTING.refusal());
        assertThatThrownBy(() -> Expression.parse("1+".repeat(5_000) + "1"))
                .hasMessage(SceneLimit.EXPRESSION_LENGTH.refusal());
    }

    @Test
    void printsWithTheFewestBracketsAndOtherSpellings() {
        Expression expression = Expression.parse("((a + (b * 2))) - (c - sin(-(-PI)))");
        assertThat(expression).hasToString("a + b * 2 - (c - sin(-(-PI)))");
        assertThat(expression.print(name -> "$" + name)).isEqualTo("$a + $b * 2 - ($c - $sin(-(-$PI)))");
        assertThat(expression.names()).containsExactly("a", "b", "c");
    }

    @Provide
    Arbitrary<Expression> expressions() {
        Arbitrary<Expression> leaves = Arbitraries.of(
                        "0", "1", "2.5", "256", "1e21", "0xFFFFFFFF", "NaN", "Infinity", "true", "PI", "x", "y")
                .map(Expression::parse);
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.<Expression>oneOf(
                        leaves,
                        Combinators.combine(Arbitraries.of(InfixOperator.class), inner, inner)
                                .as(Expression.Binary::new),
                        Combinators.combine(Arbitraries.of(PrefixOperator.class), inner)
                                .as(Expression.Unary::new),
                        Combinators.combine(inner, inner, inner).as(Expression.Conditional::new),
                        Combinators.combine(
                                        Arbitraries.of(MathFunction.class),
                                        inner.list().ofMaxSize(2))
                                .as(Expression.Call::new)),
                1,
                4);
    }

    @Property(seed = "1", tries = 2_000)
    void printsAndCompilesWithoutChangingItsMeaning(@ForAll("expressions") Expression expression) {
        assertThat(Expression.parse(expression.toString())).isEqualTo(expression);
        ExpressionFuzzer.check(expression.toString());
    }
}
