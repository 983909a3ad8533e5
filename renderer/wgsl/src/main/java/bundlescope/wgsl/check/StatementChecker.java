package bundlescope.wgsl.check;

import bundlescope.wgsl.Severity;
import bundlescope.wgsl.analysis.Behaviors;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.syntax.StmtNode;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.AtomicType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VoidType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Checks the statements of one function.
final class StatementChecker {
    /// What `break`, `continue` and `return` may be inside.
    private enum Construct {
        LOOP,
        CONTINUING,
        SWITCH
    }

    private static final Stmt.Block EMPTY = new Stmt.Block(List.of());

    private final Environment environment;
    private final ExpressionChecker expressions;
    private final DataChecker data;
    private final Type result;
    private final Behaviors behaviors = new Behaviors();
    private final Deque<Construct> enclosing = new ArrayDeque<>();

    StatementChecker(Environment environment, ExpressionChecker expressions, DataChecker data, Type result) {
        this.environment = environment;
        this.expressions = expressions;
        this.data = data;
        this.result = result;
    }

    Stmt.Block body(DeclNode.Fn function) {
        Stmt.Block body = block(function.body());
        if (result != VoidType.VOID && behaviors.goesOn(body)) {
            throw new CompileError(
                    function.span(),
                    "'" + function.name().text() + "' can reach its end without returning a '" + result + "'");
        }
        return body;
    }

    private Stmt.Block block(StmtNode.Block block) {
        List<Stmt> statements = new ArrayList<>();
        boolean reachable = true;
        boolean warned = false;
        for (StmtNode node : block.statements()) {
            if (!reachable && !warned) {
                environment.report.add(Severity.WARNING, node.span(), "this code cannot be reached");
                warned = true;
            }
            Stmt statement = statement(node);
            if (statement != EMPTY) {
                statements.add(statement);
                reachable &= behaviors.goesOn(statement);
            }
        }
        return new Stmt.Block(List.copyOf(statements));
    }

    private Stmt.Block block(StmtNode.Block block, Construct construct) {
        enclosing.push(construct);
        Stmt.Block checked = block(block);
        enclosing.pop();
        return checked;
    }

    /// [#EMPTY] for what leaves nothing to run.
    private Stmt statement(@Nullable StmtNode node) {
        return switch (node) {
            case null -> EMPTY;
            case StmtNode.Block block -> block(block);
            case StmtNode.Declare local -> declaration(local.declaration());
            case StmtNode.Assign assign ->
                assignment(target(assign.target()), assign.op(), expressions.value(assign.value()), assign.span());
            case StmtNode.Step step -> step(step);
            case StmtNode.Phony phony -> evaluate(expressions.value(phony.value()));
            case StmtNode.Call call -> evaluate(expressions.calls.statement(call.call()));
            case StmtNode.If branch ->
                new Stmt.If(
                        expressions.condition(branch.condition()),
                        block(branch.then()),
                        asBlock(statement(branch.otherwise())));
            case StmtNode.Switch choice -> switchStatement(choice);
            case StmtNode.Loop loop ->
                loop(
                        new Stmt.Loop(
                                block(loop.body(), Construct.LOOP),
                                block(loop.continuing(), Construct.CONTINUING),
                                loop.breakIf() == null ? null : expressions.condition(loop.breakIf())),
                        loop.span());
            case StmtNode.For loop -> forLoop(loop);
            case StmtNode.Break(Span span) ->
                jump(new Stmt.Break(), enclosing.peek(), "'break' needs a loop or a switch", span);
            case StmtNode.Continue(Span span) ->
                jump(
                        new Stmt.Continue(),
                        enclosing.stream()
                                .filter(construct -> construct != Construct.SWITCH)
                                .findFirst()
                                .orElse(null),
                        "'continue' needs a loop",
                        span);
            case StmtNode.Return statement -> returnStatement(statement);
            case StmtNode.Discard(Span span) -> new Stmt.Discard(span);
        };
    }

    private Stmt declaration(DeclNode node) {
        switch (node) {
            case DeclNode.Data let
            when let.keyword() == DeclNode.Keyword.LET -> {
                return data.let(let);
            }
            case DeclNode.Data variable
            when variable.keyword() == DeclNode.Keyword.VAR -> {
                return new Stmt.Var(data.variable(variable, true));
            }
            case DeclNode.Data constant -> data.constant(constant);
            default -> data.assertion((DeclNode.Assertion) node);
        }
        return EMPTY;
    }

    private Expr target(ExprNode node) {
        Expr target = expressions.check(node);
        Expr memory = target instanceof Expr.Swizzle swizzle ? swizzle.base() : target;
        if (!(memory.type() instanceof ReferenceType reference)) {
            String hint = memory.type() instanceof PointerType
                    ? "put '*' before the pointer"
                    : origin(node) + "only a 'var' can be changed";
            throw new CompileError(node.span(), "cannot assign to a value of type '" + target.type() + "'; " + hint);
        }
        if (!reference.access().canWrite()) {
            throw new CompileError(
                    node.span(),
                    "cannot assign to read-only memory in the " + Words.of(reference.space()) + " address space"
                            + (reference.space() == AddressSpace.STORAGE
                                    ? "; declare it 'var<storage, read_write>'"
                                    : ""));
        }
        if (!Traits.of(reference.store()).constructible()) {
            throw new CompileError(
                    node.span(),
                    "cannot assign to '" + reference.store() + "'; "
                            + (reference.store() instanceof AtomicType
                                    ? "an atomic is changed by a call such as 'atomicStore(&name, value)'"
                                    : "expected a type of a constant size that holds no atomic"));
        }
        if (target instanceof Expr.Swizzle swizzle
                && Set.copyOf(swizzle.components()).size()
                        < swizzle.components().size()) {
            throw new CompileError(node.span(), "cannot assign to a swizzle that repeats a component");
        }
        return target;
    }

    /// How the name that a target starts with was declared, for a message.
    private String origin(ExprNode target) {
        if (wholeOf(target) instanceof ExprNode whole) {
            return origin(whole);
        }
        return target instanceof ExprNode.Name name && environment.names.target(name) instanceof DeclNode declaration
                ? "'" + name.text() + "' is " + Environment.kindOf(declaration) + ", and "
                : "";
    }

    /// What an index or a member access takes a part of; null for any other expression.
    private static @Nullable ExprNode wholeOf(ExprNode part) {
        return switch (part) {
            case ExprNode.Index index -> index.base();
            case ExprNode.Member member -> member.base();
            default -> null;
        };
    }

    private Stmt assignment(Expr target, @Nullable BinaryOp op, Expr value, Span span) {
        Type store = Types.stored(target.type());
        if (op == null) {
            return new Stmt.Assign(target, null, expressions.folder.coerce(value, store, "the assignment"));
        }
        var combined = (Expr.Binary) expressions.binary(op, AccessChecker.load(target), value, span);
        expressions.folder.coerce(combined, store, "the result of '" + op.symbol() + "='");
        return new Stmt.Assign(target, op, combined.right());
    }

    private Stmt step(StmtNode.Step step) {
        Expr target = target(step.target());
        if (wholeOf(step.target()) instanceof ExprNode whole && expressions.check(whole) instanceof Expr.Swizzle) {
            throw new CompileError(
                    step.target().span(),
                    "a component of a swizzle can only be assigned to; write '"
                            + step.op().symbol() + "= 1'");
        }
        ExpressionChecker.requireInteger(
                AccessChecker.load(target), "'" + step.op().symbol().repeat(2) + "'");
        return assignment(
                target,
                step.op(),
                new Expr.Constant(new Value.Int(ScalarType.ABSTRACT_INT, 1), Phase.CONST, step.span()),
                step.span());
    }

    private static Stmt evaluate(Expr expression) {
        return expression.phase() == Phase.RUNTIME ? new Stmt.Evaluate(expression) : EMPTY;
    }

    private Stmt switchStatement(StmtNode.Switch node) {
        List<Expr> given = new ArrayList<>(List.of(expressions.value(node.selector())));
        node.clauses()
                .forEach(clause -> clause.selectors()
                        .forEach(selector -> given.add(expressions.early(selector, Phase.CONST, "a case selector"))));
        Limit.CASE_SELECTORS.check(given.size(), node.span());
        Iterator<Expr> values =
                expressions.unifyIntegers(given, "the selectors of the switch").iterator();
        Expr selector = values.next();
        Set<Value.Int> seen = new HashSet<>();
        List<Stmt.Clause> clauses = new ArrayList<>();
        for (StmtNode.Clause clause : node.clauses()) {
            List<Value.Int> selectors = new ArrayList<>();
            for (ExprNode written : clause.selectors()) {
                var value = (Value.Int) ((Expr.Constant) values.next()).value();
                if (!seen.add(value)) {
                    throw new CompileError(written.span(), "the switch has a case for " + value.value() + " already");
                }
                selectors.add(value);
            }
            clauses.add(new Stmt.Clause(
                    List.copyOf(selectors), clause.isDefault(), block(clause.body(), Construct.SWITCH)));
        }
        return new Stmt.Switch(selector, List.copyOf(clauses));
    }

    private Stmt forLoop(StmtNode.For node) {
        Stmt initializer = statement(node.initializer());
        Stmt exit = node.condition() == null
                ? EMPTY
                : new Stmt.If(expressions.condition(node.condition()), EMPTY, asBlock(new Stmt.Break()));
        Stmt.Block update = asBlock(statement(node.update()));
        var body = new Stmt.Block(List.of(exit, block(node.body(), Construct.LOOP)));
        return new Stmt.Block(List.of(initializer, loop(new Stmt.Loop(body, update, null), node.span())));
    }

    private Stmt loop(Stmt.Loop loop, Span span) {
        if (behaviors.of(loop).isEmpty()) {
            throw new CompileError(
                    span, "this loop never ends: it needs a condition, a 'break' or a 'return' that can be reached");
        }
        return loop;
    }

    private static Stmt jump(Stmt jump, @Nullable Construct target, String withoutTarget, Span span) {
        if (target == null || target == Construct.CONTINUING) {
            throw new CompileError(
                    span, target == null ? withoutTarget : "only 'break if' can leave a continuing block");
        }
        return jump;
    }

    private Stmt returnStatement(StmtNode.Return node) {
        if (enclosing.contains(Construct.CONTINUING)) {
            throw new CompileError(node.span(), "a continuing block cannot return");
        }
        if (node.value() == null) {
            if (result != VoidType.VOID) {
                throw new CompileError(node.span(), "expected a '" + result + "' after 'return'");
            }
            return new Stmt.Return(null);
        }
        if (result == VoidType.VOID) {
            throw new CompileError(
                    node.value().span(),
                    "the function has no return type, so 'return' takes no value; declare one with '-> type'");
        }
        return new Stmt.Return(expressions.folder.coerce(expressions.value(node.value()), result, "the return value"));
    }

    private static Stmt.Block asBlock(Stmt statement) {
        return statement instanceof Stmt.Block block ? block : new Stmt.Block(List.of(statement));
    }
}
