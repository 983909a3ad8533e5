package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import java.util.List;

/// An attribute as written. Its arguments are `expressions` or context-dependent `words`, according to its kind.
public record Attribute(Kind kind, List<ExprNode> expressions, List<Token> words, Span span) {
    /// The attributes, with the fewest and the most arguments that each takes.
    public enum Kind {
        ALIGN(1, 1),
        BINDING(1, 1),
        BUILTIN(1, 2),
        COMPUTE(0, 0),
        DIAGNOSTIC(2, 2),
        FRAGMENT(0, 0),
        GROUP(1, 1),
        ID(1, 1),
        INTERPOLATE(1, 2),
        INVARIANT(0, 0),
        LOCATION(1, 1),
        MUST_USE(0, 0),
        SIZE(1, 1),
        VERTEX(0, 0),
        WORKGROUP_SIZE(1, 3);

        final int fewest;
        final int most;

        Kind(int fewest, int most) {
            this.fewest = fewest;
            this.most = most;
        }

        boolean takesWords() {
            return this == BUILTIN || this == DIAGNOSTIC || this == INTERPOLATE;
        }

        @Override
        public String toString() {
            return "@" + Words.of(this);
        }
    }
}
