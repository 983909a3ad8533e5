package bundlescope.wgsl.check;

import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.syntax.Attribute;
import bundlescope.wgsl.syntax.Attributes;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.Stmt;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VoidType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Checks a function's attributes, signature and body.
final class FunctionChecker {
    private static final Map<Attribute.Kind, Stage> STAGES = Map.of(
            Attribute.Kind.VERTEX,
            Stage.VERTEX,
            Attribute.Kind.FRAGMENT,
            Stage.FRAGMENT,
            Attribute.Kind.COMPUTE,
            Stage.COMPUTE);

    private final Environment environment;
    private final ExpressionChecker expressions;
    private final DataChecker data;
    private final IoChecker io;

    FunctionChecker(Environment environment, ExpressionChecker expressions, DataChecker data, IoChecker io) {
        this.environment = environment;
        this.expressions = expressions;
        this.data = data;
        this.io = io;
    }

    Symbol.OfFunction check(DeclNode.Fn node) {
        Stage stage = stage(node);
        List<Expr> workgroupSize = workgroupSize(node, stage);
        List<Local> parameters = node.parameters().stream()
                .map(parameter -> parameter(parameter, stage))
                .toList();
        Type result = result(node);
        Io resultIo = io(node.resultAttributes(), result, stage);
        Attribute mustUse = node.attributes().get(Attribute.Kind.MUST_USE);
        if (mustUse != null && result == VoidType.VOID) {
            throw new CompileError(mustUse.span(), "@must_use needs a function that returns a value");
        }
        Stmt.Block body = new StatementChecker(environment, expressions, data, result).body(node);
        return new Symbol.OfFunction(
                new UserFunction(node.name().text(), parameters, result, resultIo, body),
                mustUse != null,
                stage,
                workgroupSize);
    }

    private static @Nullable Stage stage(DeclNode.Fn node) {
        List<Attribute> stages = node.attributes().all().stream()
                .filter(attribute -> STAGES.containsKey(attribute.kind()))
                .toList();
        if (stages.size() > 1) {
            throw new CompileError(stages.get(1).span(), "a function can be the entry point of one stage only");
        }
        return stages.isEmpty() ? null : STAGES.get(stages.getFirst().kind());
    }

    private List<Expr> workgroupSize(DeclNode.Fn node, @Nullable Stage stage) {
        Attribute attribute = node.attributes().get(Attribute.Kind.WORKGROUP_SIZE);
        if (attribute == null) {
            if (stage == Stage.COMPUTE) {
                throw new CompileError(
                        node.span(), "a compute entry point needs @workgroup_size, as in @workgroup_size(64)");
            }
            return List.of();
        }
        String purpose = attribute.kind().toString();
        if (stage != Stage.COMPUTE) {
            throw new CompileError(attribute.span(), purpose + " needs @compute");
        }
        List<Expr> sizes = expressions.unifyIntegers(
                attribute.expressions().stream()
                        .map(size -> expressions.early(size, Phase.OVERRIDE, purpose))
                        .toList(),
                purpose);
        sizes.forEach(size -> ExpressionChecker.requireRange(size, 1, Long.MAX_VALUE, purpose));
        double invocations = sizes.stream()
                .mapToDouble(size -> size instanceof Expr.Constant known ? (double) Numbers.asLong(known.value()) : 1)
                .reduce(1, (a, b) -> a * b);
        Limit.INVOCATIONS.check((long) invocations, attribute.span());
        return sizes;
    }

    private Local parameter(DeclNode.Field node, @Nullable Stage stage) {
        Type type = expressions.types.check(node.type());
        if (!Traits.of(type).constructible() && !(type instanceof PointerType) && !Types.isHandle(type)) {
            throw new CompileError(
                    node.type().span(),
                    "expected a constructible type, a pointer, a texture or a sampler for a parameter, found '" + type
                            + "'");
        }
        StoreRules.checkValueSize(type, node.span());
        var local = new Local(node.name().text(), type, io(node.attributes(), type, stage));
        environment.define(node, new Symbol.OfLocal(local));
        return local;
    }

    private Type result(DeclNode.Fn node) {
        if (node.result() == null) {
            return VoidType.VOID;
        }
        Type type = expressions.types.check(node.result());
        if (!Traits.of(type).constructible()) {
            throw new CompileError(node.result().span(), "expected a constructible return type, found '" + type + "'");
        }
        return type;
    }

    private Io io(Attributes attributes, Type type, @Nullable Stage stage) {
        if (stage == null && !attributes.all().isEmpty()) {
            Attribute first = attributes.all().getFirst();
            throw new CompileError(
                    first.span(),
                    first.kind() + " needs an entry point: mark the function @vertex, @fragment or @compute");
        }
        return io.read(attributes, type);
    }
}
