package bundlescope.wgsl.analysis;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.builtins.BufferViews;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Named;
import bundlescope.wgsl.tree.Operands;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.TextureRole;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.Types;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/// Finds the [Effects] of each function, callees first, and applies the alias rules at each call.
///
/// Every pointer, reference and handle has a root identifier: the variable or parameter that it comes from. A callee's
/// effects on a parameter become the caller's on the root of the argument.
public final class EffectAnalysis {
    private static final Set<Stage> ALL_BUT_FRAGMENT = Set.of(Stage.VERTEX, Stage.COMPUTE);
    private static final Set<Stage> ALL_BUT_COMPUTE = Set.of(Stage.VERTEX, Stage.FRAGMENT);

    /// The work of copying one effect to a caller, which also stands for its memory.
    private static final int STEPS_PER_EFFECT = 2;

    private final Budget budget;
    private final Map<UserFunction, Effects> functions = new HashMap<>();
    private final Map<Local, Named> letRoots = new HashMap<>();
    private Effects effects = new Effects();

    public EffectAnalysis(Budget budget) {
        this.budget = budget;
    }

    public Effects of(UserFunction function) {
        return requireNonNull(functions.get(function));
    }

    public void analyze(UserFunction function) {
        effects = new Effects();
        new Walk(this::statement, this::expression).in(function.body());
        effects.reads.removeIf(EffectAnalysis::isOwnVariable);
        effects.writes.removeIf(EffectAnalysis::isOwnVariable);
        functions.put(function, effects);
    }

    private void statement(Stmt statement) {
        switch (statement) {
            case Stmt.Let(Local local, Expr value) when hasRoot(value) -> letRoots.put(local, root(value));
            case Stmt.Assign assign -> access(assign.target(), assign.op() != null, true);
            case Stmt.Discard(Span span) -> effects.forbid(ALL_BUT_FRAGMENT, "discard", span);
            default -> {}
        }
    }

    private void expression(Expr expression) {
        switch (expression) {
            case Expr.Load load when !Types.isHandle(load.type()) -> access(load.reference(), true, false);
            case Expr.BuiltinCall call -> builtinCall(call);
            case Expr.TextureCall call -> textureCall(call);
            case Expr.Call call -> userCall(call);
            default -> {}
        }
    }

    private void builtinCall(Expr.BuiltinCall call) {
        Builtin builtin = call.builtin();
        if (builtin.isDerivative()) {
            effects.forbid(ALL_BUT_FRAGMENT, builtin.spelling(), call.span());
        } else if (builtin.isBarrier()) {
            effects.forbid(ALL_BUT_COMPUTE, builtin.spelling(), call.span());
            call.arguments().forEach(pointer -> access(pointer, true, false));
        } else if (builtin.isAtomic()) {
            effects.forbid(Set.of(Stage.VERTEX), builtin.spelling(), call.span());
            access(call.arguments().getFirst(), builtin != Builtin.ATOMIC_STORE, builtin != Builtin.ATOMIC_LOAD);
        } else if (builtin.isView()) {
            effects.viewedBytes.merge(root(call), BufferViews.requiredSize(call), Math::max);
        }
    }

    private void textureCall(Expr.TextureCall call) {
        if (call.builtin().takesDerivatives()) {
            effects.forbid(ALL_BUT_FRAGMENT, call.builtin().spelling(), call.span());
        }
        if (call.arguments().get(TextureRole.SAMPLER) instanceof Expr sampler) {
            effects.samplings.add(new Effects.Pair(root(call.texture()), root(sampler)));
        }
    }

    private void userCall(Expr.Call call) {
        Effects callee = of(call.function());
        budget.spend((long) callee.size() * STEPS_PER_EFFECT, call.span());
        Map<Named, Named> roots = new HashMap<>();
        Map<Named, Boolean> writtenThroughEarlier = new HashMap<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            Expr argument = call.arguments().get(i);
            Local parameter = call.function().parameters().get(i);
            if (hasRoot(argument)) {
                roots.put(parameter, root(argument));
            }
            if (argument.type() instanceof PointerType pointer) {
                refuseAlias(argument, parameter, callee, writtenThroughEarlier);
                BufferViews.checkFits(callee.viewedBytes(parameter), pointer.store(), argument.span());
            }
        }
        UnaryOperator<Named> here = named -> roots.getOrDefault(named, named);
        callee.reads.forEach(named -> effects.reads.add(here.apply(named)));
        callee.writes.forEach(named -> effects.writes.add(here.apply(named)));
        callee.samplings.forEach(pair ->
                effects.samplings.add(new Effects.Pair(here.apply(pair.texture()), here.apply(pair.sampler()))));
        callee.viewedBytes.forEach((named, bytes) -> effects.viewedBytes.merge(here.apply(named), bytes, Math::max));
        callee.forbidden.forEach(effects.forbidden::putIfAbsent);
    }

    /// @param earlier the roots that the callee accesses through earlier arguments, and whether it writes them
    private void refuseAlias(Expr argument, Local parameter, Effects callee, Map<Named, Boolean> earlier) {
        Named root = root(argument);
        boolean writes = callee.writes.contains(parameter);
        if (!writes && !callee.reads.contains(parameter)) {
            return;
        }
        Boolean earlierWrites = earlier.put(root, writes);
        boolean aliasesArgument = earlierWrites != null && (earlierWrites || writes);
        if (aliasesArgument || callee.writes.contains(root) || (writes && callee.reads.contains(root))) {
            throw new CompileError(
                    argument.span(),
                    "this pointer is an alias: the function also reaches '" + root.name() + "' "
                            + (aliasesArgument ? "through another argument" : "by its name")
                            + ", and one of the two accesses is a write");
        }
    }

    private void access(Expr memory, boolean reads, boolean writes) {
        Named root = root(memory);
        if (reads) {
            effects.reads.add(root);
        }
        if (writes) {
            effects.writes.add(root);
        }
    }

    private Named root(Expr expression) {
        return switch (expression) {
            case Expr.VariableUse use -> use.variable();
            case Expr.LocalUse use -> letRoots.getOrDefault(use.local(), use.local());
            default -> root(Operands.of(expression).iterator().next());
        };
    }

    private static boolean hasRoot(Expr value) {
        return value.type() instanceof PointerType || Types.isHandle(value.type());
    }

    private static boolean isOwnVariable(Named named) {
        return named instanceof Variable variable && variable.space() == AddressSpace.FUNCTION;
    }
}
