package bundlescope.wgsl.spirv;

import static bundlescope.wgsl.spirv.emit.Operators.binary;

import bundlescope.wgsl.spirv.binary.FunctionBuilder;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Discards;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Memory;
import bundlescope.wgsl.spirv.emit.Place;
import bundlescope.wgsl.spirv.emit.Places;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.VoidType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/// Writes the statements of one function as structured control flow. Statements that cannot be reached are left out.
final class StatementWriter {
    private final Emitter emit;
    private final FunctionBuilder code;
    private final ExpressionWriter expressions;
    private final Deque<Integer> breakTargets = new ArrayDeque<>();
    private final Deque<Integer> continueTargets = new ArrayDeque<>();

    StatementWriter(Emitter emit, ExpressionWriter expressions) {
        this.emit = emit;
        this.code = emit.code();
        this.expressions = expressions;
    }

    void block(Stmt.Block block) {
        for (Stmt statement : block.statements()) {
            if (!code.isOpen()) {
                return;
            }
            emit.charge(VoidType.VOID);
            statement(statement);
        }
    }

    private void statement(Stmt statement) {
        switch (statement) {
            case Stmt.Block block -> block(block);
            case Stmt.Let(Local local, Expr value) -> expressions.bind(local, value);
            case Stmt.Var(Variable variable) -> declare(variable);
            case Stmt.Assign assign -> assign(assign);
            case Stmt.Evaluate(Expr expression) -> expressions.operand(expression);
            case Stmt.If branch -> ifElse(branch);
            case Stmt.Switch selection -> switchOn(selection);
            case Stmt.Loop loop -> loop(loop);
            case Stmt.Break _ -> code.branch(breakTargets.element());
            case Stmt.Continue _ -> code.branch(continueTargets.element());
            case Stmt.Return exit -> returnFrom(exit);
            case Stmt.Discard _ -> Discards.discard(emit);
        }
    }

    private void declare(Variable variable) {
        Place place = expressions.declare(variable);
        Expr initializer = variable.initializer();
        if (initializer == null) {
            Memory.zero(emit, place);
        } else {
            store(place, initializer);
        }
    }

    private void store(Place place, Expr value) {
        if (value instanceof Expr.Constant constant && constant.value() instanceof Value.Zero) {
            Memory.zero(emit, place);
        } else {
            Memory.store(emit, place, expressions.source(value));
        }
    }

    private void assign(Stmt.Assign assign) {
        if (assign.target() instanceof Expr.Swizzle swizzle) {
            assignComponents(swizzle, assign);
            return;
        }
        Place place = expressions.place(assign.target());
        if (assign.op() == null) {
            store(place, assign.value());
        } else {
            Memory.store(emit, place, newValue(assign, () -> Memory.load(emit, place)));
        }
    }

    /// Writes only the named components, so the others keep whatever the right side does to them.
    private void assignComponents(Expr.Swizzle swizzle, Stmt.Assign assign) {
        Place vector = expressions.place(swizzle.base());
        Register value = newValue(assign, () -> expressions.swizzle(Memory.load(emit, vector), swizzle));
        for (int i = 0; i < swizzle.components().size(); i++) {
            Memory.store(emit, Places.part(emit, vector, swizzle.components().get(i)), emit.extract(value, i));
        }
    }

    /// A compound assignment reads its target before it evaluates the right side.
    private Register newValue(Stmt.Assign assign, Supplier<Register> oldValue) {
        BinaryOp op = assign.op();
        return op == null
                ? expressions.value(assign.value())
                : binary(emit, op, oldValue.get(), expressions.value(assign.value()));
    }

    private void ifElse(Stmt.If branch) {
        Register condition = expressions.value(branch.condition());
        if (branch.otherwise().statements().isEmpty()) {
            emit.when(condition, () -> block(branch.then()));
            return;
        }
        int then = newLabel();
        int otherwise = newLabel();
        int merge = newLabel();
        code.select(condition.id(), then, otherwise, merge);
        arm(then, branch.then(), merge);
        arm(otherwise, branch.otherwise(), merge);
        code.beginMerge(merge);
    }

    private void switchOn(Stmt.Switch selection) {
        Register selector = expressions.value(selection.selector());
        List<Stmt.Clause> clauses = selection.clauses();
        int[] labels = IntStream.generate(this::newLabel).limit(clauses.size()).toArray();
        int merge = newLabel();
        int defaultLabel = merge;
        IntStream.Builder cases = IntStream.builder();
        for (int i = 0; i < labels.length; i++) {
            if (clauses.get(i).isDefault()) {
                defaultLabel = labels[i];
                continue;
            }
            for (Value.Int value : clauses.get(i).selectors()) {
                cases.add((int) value.value()).add(labels[i]);
            }
        }
        code.switchOn(selector.id(), defaultLabel, cases.build().toArray(), merge);
        breakTargets.push(merge);
        for (int i = 0; i < labels.length; i++) {
            arm(labels[i], clauses.get(i).body(), merge);
        }
        breakTargets.pop();
        code.beginMerge(merge);
    }

    private void arm(int label, Stmt.Block body, int merge) {
        code.begin(label);
        block(body);
        code.fallThrough(merge);
    }

    private void loop(Stmt.Loop loop) {
        int continuing = newLabel();
        int merge = newLabel();
        int header = code.beginLoop(continuing, merge);
        breakTargets.push(merge);
        continueTargets.push(continuing);
        block(loop.body());
        code.fallThrough(continuing);

        // SPIR-V wants the branch back to the header even if nothing reaches it.
        code.begin(continuing);
        block(loop.continuing());
        Expr breakIf = loop.breakIf();
        if (breakIf != null && code.isOpen()) {
            code.branch(expressions.value(breakIf).id(), merge, header);
        } else {
            code.branch(header);
        }
        continueTargets.pop();
        breakTargets.pop();
        code.beginMerge(merge);
    }

    private void returnFrom(Stmt.Return exit) {
        Expr value = exit.value();
        if (value == null) {
            code.end(Op.RETURN);
        } else {
            emit.charge(value.type());
            code.end(Op.RETURN_VALUE, expressions.value(value).id());
        }
    }

    private int newLabel() {
        return emit.module().newId();
    }
}
