package bundlescope.wgsl.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a<b>c                 | a [ b ] c
            a<b;c>d               | a < b ; c > d
            a<b&&c>d              | a < b && c > d
            a<(b>c)>              | a [ ( b > c ) ]
            (a<b)>c               | ( a < b ) > c
            1<b>c                 | 1 < b > c
            a<b<c>>=d             | a [ b [ c ] ] = d
            a<b<<c>               | a [ b << c ]
            var/**/<a>b           | var /**/ [ a ] b
            1.e3f.x 0x1.fp1h 1u2  | 1.e3f . x 0x1.fp1h 1u 2
            """)
    void splitsTokensAndFindsTemplateLists(String source, String expected) {
        assertThat(Lexer.tokenize(source).stream().map(LexerTest::show).collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @Test
    void goesOnPastWhatIsInvalid() {
        assertThat(Lexer.tokenize("let $ class x // note\n1 /* open"))
                .extracting(Token::kind)
                .containsExactly(
                        Token.Kind.KEYWORD,
                        Token.Kind.INVALID,
                        Token.Kind.RESERVED,
                        Token.Kind.IDENTIFIER,
                        Token.Kind.COMMENT,
                        Token.Kind.NUMBER,
                        Token.Kind.INVALID);
    }

    private static String show(Token token) {
        return switch (token.kind()) {
            case TEMPLATE_START -> "[";
            case TEMPLATE_END -> "]";
            default -> token.text();
        };
    }
}
