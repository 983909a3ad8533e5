package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.BinaryOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A statement as written. The span is that of its first token, or of its operator.
public sealed interface StmtNode {
    Span span();

    record Block(List<StmtNode> statements, Span span) implements StmtNode {}

    /// A `var`, `let`, `const` or `const_assert`.
    record Declare(DeclNode declaration, Span span) implements StmtNode {}

    record Assign(ExprNode target, @Nullable BinaryOp op, ExprNode value, Span span) implements StmtNode {}

    /// `++` or `--`.
    record Step(ExprNode target, BinaryOp op, Span span) implements StmtNode {}

    record Phony(ExprNode value, Span span) implements StmtNode {}

    record Call(ExprNode.Call call, Span span) implements StmtNode {}

    /// `otherwise` is a block or the next `if`.
    record If(ExprNode condition, Block then, @Nullable StmtNode otherwise, Span span) implements StmtNode {}

    record Switch(ExprNode selector, List<Clause> clauses, Span span) implements StmtNode {}

    record Clause(List<ExprNode> selectors, boolean isDefault, Block body) {}

    record Loop(Block body, Block continuing, @Nullable ExprNode breakIf, Span span) implements StmtNode {}

    /// A `for` loop, or a `while` loop, which has only a condition.
    record For(
            @Nullable StmtNode initializer,
            @Nullable ExprNode condition,
            @Nullable StmtNode update,
            Block body,
            Span span)
            implements StmtNode {}

    record Break(Span span) implements StmtNode {}

    record Continue(Span span) implements StmtNode {}

    record Return(@Nullable ExprNode value, Span span) implements StmtNode {}

    record Discard(Span span) implements StmtNode {}
}
