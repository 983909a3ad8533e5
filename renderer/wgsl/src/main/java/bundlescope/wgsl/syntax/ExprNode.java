package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.UnaryOp;
import java.util.List;

/// An expression as written. Types and enumerants are expressions too; parentheses leave no trace.
public sealed interface ExprNode {
    Span span();

    /// A number, `true` or `false`.
    record Literal(String text, Span span) implements ExprNode {}

    record Name(String text, List<ExprNode> template, Span span) implements ExprNode {}

    record Call(Name callee, List<ExprNode> arguments, Span span) implements ExprNode {}

    record Unary(UnaryOp op, ExprNode operand, Span span) implements ExprNode {}

    record AddressOf(ExprNode operand, Span span) implements ExprNode {}

    record Deref(ExprNode operand, Span span) implements ExprNode {}

    record Binary(BinaryOp op, ExprNode left, ExprNode right, Span span) implements ExprNode {}

    record Index(ExprNode base, ExprNode index, Span span) implements ExprNode {}

    record Member(ExprNode base, Token member, Span span) implements ExprNode {}
}
