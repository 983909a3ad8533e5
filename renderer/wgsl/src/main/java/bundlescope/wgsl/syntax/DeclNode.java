package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A declaration as written. Tables of declarations go by identity, since equality would compare whole trees.
public sealed interface DeclNode {
    /// The declared name; the keyword of an assertion.
    Token name();

    default Span span() {
        return name().span();
    }

    enum Keyword {
        VAR,
        LET,
        CONST,
        OVERRIDE
    }

    /// A variable or a value. Only a `var` has a template list.
    record Data(
            Keyword keyword,
            Token name,
            Attributes attributes,
            List<ExprNode> template,
            @Nullable ExprNode type,
            @Nullable ExprNode initializer)
            implements DeclNode {}

    /// A parameter or a structure member.
    record Field(Token name, Attributes attributes, ExprNode type) implements DeclNode {}

    record Alias(Token name, ExprNode type) implements DeclNode {}

    record Struct(Token name, List<Field> members) implements DeclNode {}

    record Fn(
            Token name,
            Attributes attributes,
            List<Field> parameters,
            @Nullable ExprNode result,
            Attributes resultAttributes,
            StmtNode.Block body)
            implements DeclNode {}

    record Assertion(Token name, ExprNode condition) implements DeclNode {}
}
