package bundlescope.wgsl.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import bundlescope.wgsl.RuleCase;
import bundlescope.wgsl.syntax.Lexer;
import bundlescope.wgsl.syntax.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/// Feeds the fuzz target the cases of the rule tables, each with a few tokens swapped for others of their kind.
class MutatedShadersTest {
    private static final int ROUNDS = 5_000;

    @Test
    void noneBreaksTheCompiler() throws IOException {
        var random = new Random(1);
        List<List<Token>> seeds = RuleCase.all().stream()
                .map(rule -> Lexer.tokenize(rule.source()))
                .filter(tokens -> !tokens.isEmpty())
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            String source = mutate(pick(seeds, random), pick(seeds, random), random);
            assertThatCode(() -> ShaderFuzzer.fuzzerTestOneInput(source.getBytes(UTF_8)))
                    .as(source)
                    .doesNotThrowAnyException();
        }
    }

    static String mutate(List<Token> seed, List<Token> donor, Random random) {
        List<Token> tokens = new ArrayList<>(seed);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int index = random.nextInt(tokens.size());
            Token.Kind kind = tokens.get(index).kind();
            List<Token> alike = (random.nextBoolean() ? seed : donor)
                    .stream().filter(token -> token.kind() == kind).toList();
            tokens.set(index, pick(alike.isEmpty() ? donor : alike, random));
        }
        return tokens.stream().map(Token::text).collect(Collectors.joining("\n"));
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
