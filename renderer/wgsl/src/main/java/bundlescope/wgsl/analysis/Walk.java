package bundlescope.wgsl.analysis;

import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Operands;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.Variable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Shows its visitors all statements and expressions in a statement, each after its parts.
record Walk(Consumer<Stmt> statements, Consumer<Expr> expressions) {
    void in(Stmt statement) {
        switch (statement) {
            case Stmt.Block block -> block.statements().forEach(this::in);
            case Stmt.Let let -> in(let.value());
            case Stmt.Var(Variable variable) -> in(variable.initializer());
            case Stmt.Assign assign -> {
                in(assign.target());
                in(assign.value());
            }
            case Stmt.Evaluate(Expr expression) -> in(expression);
            case Stmt.If branch -> {
                in(branch.condition());
                in(branch.then());
                in(branch.otherwise());
            }
            case Stmt.Switch choice -> {
                in(choice.selector());
                choice.clauses().forEach(clause -> in(clause.body()));
            }
            case Stmt.Loop loop -> {
                in(loop.body());
                in(loop.continuing());
                in(loop.breakIf());
            }
            case Stmt.Return result -> in(result.value());
            case Stmt.Break _, Stmt.Continue _, Stmt.Discard _ -> {}
        }
        statements.accept(statement);
    }

    private void in(@Nullable Expr expression) {
        if (expression != null) {
            for (Expr operand : Operands.of(expression)) {
                in(operand);
            }
            expressions.accept(expression);
        }
    }
}
