package bundlescope.wgsl.tree;

import bundlescope.wgsl.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A checked statement. `for` and `while` appear as a [Loop]; constants and assertions are gone.
///
/// Statements that cannot be reached are still present.
public sealed interface Stmt {
    record Block(List<Stmt> statements) implements Stmt {}

    record Let(Local local, Expr value) implements Stmt {}

    /// Gives the variable its initializer, or zero, each time that it runs.
    record Var(Variable variable) implements Stmt {}

    /// `target = value`, or `target op= value`; `++` and `--` add or subtract one.
    ///
    /// The target is a reference, or an [Expr.Swizzle] of one with distinct components. It is evaluated once,
    /// before the value.
    record Assign(Expr target, @Nullable BinaryOp op, Expr value) implements Stmt {}

    /// A call or a phony assignment. The expression may have any type but a reference, and is never constant.
    record Evaluate(Expr expression) implements Stmt {}

    record If(Expr condition, Block then, Block otherwise) implements Stmt {}

    /// Exactly one clause is the default.
    record Switch(Expr selector, List<Clause> clauses) implements Stmt {}

    record Clause(List<Value.Int> selectors, boolean isDefault, Block body) {}

    /// `continuing` and `breakIf` see the declarations of the body.
    record Loop(Block body, Block continuing, @Nullable Expr breakIf) implements Stmt {}

    record Break() implements Stmt {}

    record Continue() implements Stmt {}

    record Return(@Nullable Expr value) implements Stmt {}

    /// Makes the invocation a helper. Execution goes on with the next statement.
    record Discard(Span span) implements Stmt {}
}
