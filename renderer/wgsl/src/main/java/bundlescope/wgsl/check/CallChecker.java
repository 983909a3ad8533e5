package bundlescope.wgsl.check;

import bundlescope.wgsl.builtins.BufferViews;
import bundlescope.wgsl.builtins.MemoryOverloads;
import bundlescope.wgsl.builtins.Signature;
import bundlescope.wgsl.builtins.TextureOverloads;
import bundlescope.wgsl.builtins.ValueOverloads;
import bundlescope.wgsl.eval.ConstFunctions;
import bundlescope.wgsl.eval.Evaluator;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.Directives;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.TextureBuiltin;
import bundlescope.wgsl.tree.TextureRole;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VoidType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// Checks calls of the module's functions and of builtin functions, and hands constructors on.
final class CallChecker {
    private final Environment environment;
    private final ExpressionChecker expressions;

    CallChecker(Environment environment, ExpressionChecker expressions) {
        this.environment = environment;
        this.expressions = expressions;
    }

    Expr check(ExprNode.Call call) {
        ExprNode.Name callee = call.callee();
        List<Expr> arguments = new ArrayList<>();
        for (ExprNode argument : call.arguments()) {
            arguments.add(expressions.value(argument));
        }
        return switch (environment.lookUp(callee)) {
            case Symbol.OfFunction function -> userCall(function, arguments, call.span());
            case Symbol.OfType(Type type) -> new Constructor(expressions.folder, arguments, call.span()).of(type);
            case null -> predeclared(callee, arguments, call.span());
            default -> throw environment.misused(callee, "a function");
        };
    }

    /// A call whose result, if any, is dropped.
    Expr statement(ExprNode.Call call) {
        Expr result = check(call);
        boolean mayDrop = environment.lookUp(call.callee()) instanceof Symbol.OfFunction function
                ? !function.mustUse()
                : result.type() == VoidType.VOID
                        || (Predeclared.FUNCTIONS.get(call.callee().text()) instanceof Builtin builtin
                                && builtin.isAtomic()
                                && environment.lookUp(call.callee()) == null);
        if (!mayDrop) {
            throw new CompileError(
                    call.span(),
                    "the result of '" + call.callee().text() + "' must be used; assign it to '_' to drop it");
        }
        return result;
    }

    private Expr predeclared(ExprNode.Name callee, List<Expr> arguments, Span span) {
        String name = callee.text();
        if (Predeclared.FUNCTIONS.get(name) instanceof Builtin builtin) {
            return builtinCall(builtin, signature(builtin, callee, arguments, span), arguments, span);
        }
        if (Predeclared.TEXTURE_FUNCTIONS.get(name) instanceof TextureBuiltin builtin) {
            TypeChecker.requireArguments(callee, 0, 0);
            return textureCall(builtin, arguments, span);
        }
        Predeclared.Generator generator = Predeclared.GENERATORS.get(name);
        if (generator != null || Predeclared.TYPES.containsKey(name)) {
            var constructor = new Constructor(expressions.folder, arguments, span);
            Type inferred =
                    generator != null && callee.template().isEmpty() ? constructor.infer(generator, name) : null;
            return constructor.of(inferred != null ? inferred : expressions.types.check(callee));
        }
        if (Predeclared.SUBGROUP_FUNCTIONS.matcher(name).matches()) {
            throw Directives.unavailable("'" + name + "'", "subgroups", callee.span());
        }
        throw environment.misused(callee, "a function");
    }

    private Signature signature(Builtin builtin, ExprNode.Name callee, List<Expr> arguments, Span span) {
        if (builtin == Builtin.BITCAST || builtin.isView()) {
            TypeChecker.requireArguments(callee, 1, 1);
            Type target = expressions.types.check(callee.template().getFirst());
            return builtin.isView()
                    ? BufferViews.resolve(builtin, target, arguments, span)
                    : ValueOverloads.bitcast(target, arguments, span);
        }
        TypeChecker.requireArguments(callee, 0, 0);
        return MemoryOverloads.covers(builtin)
                ? MemoryOverloads.resolve(builtin, arguments, span)
                : ValueOverloads.resolve(builtin, arguments, span);
    }

    private Expr builtinCall(Builtin builtin, Signature signature, List<Expr> arguments, Span span) {
        Folder folder = expressions.folder;
        var call = new Expr.BuiltinCall(signature.result(), builtin, folder.coerce(arguments, signature), span);
        StoreRules.checkValueSize(call.type(), span);
        folder.validate(
                span,
                builtin.isView()
                        ? () -> BufferViews.checkArguments(call)
                        : () -> ConstFunctions.checkArguments(builtin, call.arguments()));
        Evaluator evaluator = ConstFunctions.of(builtin);
        return evaluator == null ? call : folder.fold(call, values -> evaluator.apply(call.type(), values));
    }

    private Expr textureCall(TextureBuiltin builtin, List<Expr> given, Span span) {
        TextureOverloads.Match match = TextureOverloads.resolve(builtin, given, span);
        Iterator<Expr> converted =
                expressions.folder.coerce(given, match.signature()).iterator();
        SequencedMap<TextureRole, Expr> arguments = new LinkedHashMap<>();
        match.roles().forEach(role -> arguments.put(role, converted.next()));
        requireConstant(arguments.get(TextureRole.COMPONENT), 0, 3, "the component");
        requireConstant(arguments.get(TextureRole.OFFSET), -8, 7, "the offset");
        return new Expr.TextureCall(
                match.signature().result(), builtin, Collections.unmodifiableSequencedMap(arguments), span);
    }

    private static void requireConstant(@Nullable Expr argument, int lowest, int highest, String purpose) {
        if (argument != null) {
            ExpressionChecker.requireRange(
                    ExpressionChecker.requirePhase(argument, Phase.CONST, purpose), lowest, highest, purpose);
        }
    }

    private Expr userCall(Symbol.OfFunction callee, List<Expr> given, Span span) {
        UserFunction function = callee.function();
        if (callee.stage() != null) {
            throw new CompileError(span, "'" + function.name() + "' is an entry point, and cannot be called");
        }
        int count = function.parameters().size();
        if (given.size() != count) {
            throw new CompileError(
                    span,
                    "'" + function.name() + "' takes " + Words.count(count, count, "argument") + ", found "
                            + given.size());
        }
        List<Expr> arguments = new ArrayList<>();
        for (Local parameter : function.parameters()) {
            Expr argument = given.get(arguments.size());
            arguments.add(
                    narrowsBuffer(argument.type(), parameter.type())
                            ? argument
                            : expressions.folder.coerce(
                                    argument,
                                    parameter.type(),
                                    "the parameter '" + parameter.name() + "' of '" + function.name() + "'"));
        }
        return new Expr.Call(function, List.copyOf(arguments), span);
    }

    private static boolean narrowsBuffer(Type argument, Type parameter) {
        return argument instanceof PointerType from
                && parameter instanceof PointerType to
                && from.space() == to.space()
                && from.access() == to.access()
                && from.store() instanceof BufferType given
                && to.store() instanceof BufferType wanted
                && (wanted.extent() instanceof Extent.Unsized
                        || (wanted.extent() instanceof Extent.Fixed && wanted.size() < given.size()));
    }
}
