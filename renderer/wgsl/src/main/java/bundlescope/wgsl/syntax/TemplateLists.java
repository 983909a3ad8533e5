package bundlescope.wgsl.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/// Template list discovery: decides which `<` and `>` are brackets, before anything is parsed.
///
/// A `<` after a name is a candidate. A `>` at the same depth of brackets confirms it, and is cut from the front of
/// `>>` or `>=` if need be. Whatever cannot stand in a template list drops the candidates that it would be inside.
final class TemplateLists {
    private record Candidate(int index, int depth) {}

    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Candidate> candidates = new ArrayDeque<>();
    private int depth;
    private boolean afterName;

    void add(Token token) {
        if (token.kind() == Token.Kind.SYMBOL) {
            if (token.text().charAt(0) == '>' && hasCandidateHere()) {
                close(token);
                return;
            }
            track(token.text());
        }
        if (token.kind() != Token.Kind.COMMENT) {
            afterName = token.kind() == Token.Kind.IDENTIFIER || token.is("var");
        }
        tokens.add(token);
    }

    List<Token> tokens() {
        return tokens;
    }

    private void track(String symbol) {
        switch (symbol) {
            case "<" -> {
                if (afterName) {
                    candidates.push(new Candidate(tokens.size(), depth));
                }
            }
            case "(", "[" -> depth++;
            case ")", "]" -> {
                dropCandidatesHere();
                depth = Math.max(0, depth - 1);
            }
            case "&&", "||" -> dropCandidatesHere();
            case ";", "{", ":", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=" -> {
                candidates.clear();
                depth = 0;
            }
            default -> {}
        }
    }

    private void close(Token token) {
        int opening = candidates.pop().index();
        tokens.set(
                opening,
                new Token(Token.Kind.TEMPLATE_START, "<", tokens.get(opening).start()));
        add(new Token(Token.Kind.TEMPLATE_END, ">", token.start()));
        if (token.text().length() > 1) {
            add(new Token(Token.Kind.SYMBOL, token.text().substring(1), token.start() + 1));
        }
    }

    private boolean hasCandidateHere() {
        return !candidates.isEmpty() && candidates.getFirst().depth() >= depth;
    }

    private void dropCandidatesHere() {
        while (hasCandidateHere()) {
            candidates.pop();
        }
    }
}
