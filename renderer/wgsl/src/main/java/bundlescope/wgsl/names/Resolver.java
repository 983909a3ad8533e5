package bundlescope.wgsl.names;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.syntax.Attributes;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.syntax.ModuleNode;
import bundlescope.wgsl.syntax.StmtNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Binds each name to its declaration, and notes which of the module's declarations each of them names.
///
/// As the first walk over the tree, it also holds expressions to their depth limit for all the later ones.
public final class Resolver {
    /// The body of a `loop`, whose continuing block must not use what a `continue` jumps over.
    private static final class LoopBody {
        final Map<String, DeclNode> scope;
        int firstContinue = Integer.MAX_VALUE;
        boolean inContinuing;

        LoopBody(Map<String, DeclNode> scope) {
            this.scope = scope;
        }
    }

    private final Map<String, DeclNode> globals = new HashMap<>();
    private final Deque<Map<String, DeclNode>> scopes = new ArrayDeque<>();

    /// For each local name, the open scopes that declare it, the innermost first.
    private final Map<String, Deque<Map<String, DeclNode>>> holders = new HashMap<>();

    private final Deque<LoopBody> loops = new ArrayDeque<>();
    private final IdentityHashMap<ExprNode.Name, DeclNode> targets = new IdentityHashMap<>();
    private final Map<String, DeclNode> named = new LinkedHashMap<>();
    private int depth;

    private Resolver() {}

    public static Names resolve(ModuleNode module) {
        var resolver = new Resolver();
        module.declarations().forEach(declaration -> declare(declaration, resolver.globals));
        var dependencies = new IdentityHashMap<DeclNode, List<DeclNode>>();
        for (DeclNode declaration : module.declarations()) {
            resolver.declaration(declaration);
            dependencies.put(declaration, List.copyOf(resolver.named.values()));
            resolver.named.clear();
        }
        return new Names(module.declarations(), resolver.targets, dependencies);
    }

    private static void declare(DeclNode declaration, Map<String, DeclNode> scope) {
        String name = declaration.name().text();
        if (!(declaration instanceof DeclNode.Assertion) && scope.putIfAbsent(name, declaration) != null) {
            throw new CompileError(declaration.span(), "'" + name + "' is already declared in this scope");
        }
    }

    private void open(Map<String, DeclNode> scope) {
        scopes.push(scope);
        scope.keySet().forEach(name -> holdersOf(name).push(scope));
    }

    private void close() {
        scopes.pop().keySet().forEach(name -> holdersOf(name).pop());
    }

    private Deque<Map<String, DeclNode>> holdersOf(String name) {
        return holders.computeIfAbsent(name, _ -> new ArrayDeque<>(1));
    }

    private void declaration(DeclNode declaration) {
        switch (declaration) {
            case DeclNode.Data data -> {
                attributes(data.attributes());
                data.template().forEach(this::expression);
                expression(data.type());
                expression(data.initializer());
            }
            case DeclNode.Field field -> {
                attributes(field.attributes());
                expression(field.type());
            }
            case DeclNode.Alias alias -> expression(alias.type());
            case DeclNode.Struct struct -> fields(struct.members());
            case DeclNode.Assertion assertion -> expression(assertion.condition());
            case DeclNode.Fn function -> {
                attributes(function.attributes());
                attributes(function.resultAttributes());
                expression(function.result());
                open(fields(function.parameters()));
                function.body().statements().forEach(this::statement);
                close();
            }
        }
    }

    private Map<String, DeclNode> fields(List<DeclNode.Field> fields) {
        Map<String, DeclNode> scope = new HashMap<>();
        for (DeclNode.Field field : fields) {
            declaration(field);
            declare(field, scope);
        }
        return scope;
    }

    private void attributes(Attributes attributes) {
        attributes.all().forEach(attribute -> attribute.expressions().forEach(this::expression));
    }

    private void statement(@Nullable StmtNode statement) {
        switch (statement) {
            case null -> {}
            case StmtNode.Block block -> {
                open(new HashMap<>());
                block.statements().forEach(this::statement);
                close();
            }
            case StmtNode.Declare local -> {
                declaration(local.declaration());
                declare(local.declaration(), scopes.getFirst());
                if (!(local.declaration() instanceof DeclNode.Assertion)) {
                    holdersOf(local.declaration().name().text()).push(scopes.getFirst());
                }
            }
            case StmtNode.Assign assign -> {
                expression(assign.target());
                expression(assign.value());
            }
            case StmtNode.Step step -> expression(step.target());
            case StmtNode.Phony phony -> expression(phony.value());
            case StmtNode.Call call -> expression(call.call());
            case StmtNode.If branch -> {
                expression(branch.condition());
                statement(branch.then());
                statement(branch.otherwise());
            }
            case StmtNode.Switch choice -> {
                expression(choice.selector());
                for (StmtNode.Clause clause : choice.clauses()) {
                    clause.selectors().forEach(this::expression);
                    statement(clause.body());
                }
            }
            case StmtNode.Loop loop -> inLoop(() -> loop(loop));
            case StmtNode.For loop ->
                inLoop(() -> {
                    statement(loop.initializer());
                    expression(loop.condition());
                    statement(loop.update());
                    statement(loop.body());
                });
            case StmtNode.Continue jump -> {
                if (loops.peek() instanceof LoopBody body) {
                    body.firstContinue =
                            Math.min(body.firstContinue, jump.span().start());
                }
            }
            case StmtNode.Return result -> expression(result.value());
            case StmtNode.Break _, StmtNode.Discard _ -> {}
        }
    }

    private void inLoop(Runnable contents) {
        open(new HashMap<>());
        loops.push(new LoopBody(scopes.getFirst()));
        contents.run();
        loops.pop();
        close();
    }

    private void loop(StmtNode.Loop loop) {
        loop.body().statements().forEach(this::statement);
        loops.getFirst().inContinuing = true;
        open(new HashMap<>());
        loop.continuing().statements().forEach(this::statement);
        expression(loop.breakIf());
        close();
    }

    private void expression(@Nullable ExprNode expression) {
        if (expression == null) {
            return;
        }
        Limit.EXPRESSION_DEPTH.check(depth++, expression.span());
        switch (expression) {
            case ExprNode.Literal _ -> {}
            case ExprNode.Name name -> {
                bind(name);
                name.template().forEach(this::expression);
            }
            case ExprNode.Call call -> {
                expression(call.callee());
                call.arguments().forEach(this::expression);
            }
            case ExprNode.Unary unary -> expression(unary.operand());
            case ExprNode.AddressOf address -> expression(address.operand());
            case ExprNode.Deref deref -> expression(deref.operand());
            case ExprNode.Binary binary -> {
                expression(binary.left());
                expression(binary.right());
            }
            case ExprNode.Index index -> {
                expression(index.base());
                expression(index.index());
            }
            case ExprNode.Member member -> expression(member.base());
        }
        depth--;
    }

    private void bind(ExprNode.Name name) {
        Map<String, DeclNode> scope = holdersOf(name.text()).peek();
        if (scope != null && scope.get(name.text()) instanceof DeclNode local) {
            refuseIfBypassed(name, local, scope);
            targets.put(name, local);
            return;
        }
        DeclNode global = globals.get(name.text());
        if (global != null) {
            targets.put(name, global);
            named.put(name.text(), global);
        }
    }

    private void refuseIfBypassed(ExprNode.Name name, DeclNode local, Map<String, DeclNode> scope) {
        for (LoopBody body : loops) {
            if (body.inContinuing
                    && body.scope == scope
                    && body.firstContinue < local.span().start()) {
                throw new CompileError(
                        name.span(),
                        "the continuing block uses '" + name.text() + "', but a 'continue' jumps over its declaration");
            }
        }
    }
}
