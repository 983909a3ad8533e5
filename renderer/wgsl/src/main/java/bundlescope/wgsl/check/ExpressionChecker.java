package bundlescope.wgsl.check;

import bundlescope.wgsl.builtins.OperatorOverloads;
import bundlescope.wgsl.builtins.Signature;
import bundlescope.wgsl.eval.Composites;
import bundlescope.wgsl.eval.Literals;
import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.eval.Operators;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.syntax.Attribute;
import bundlescope.wgsl.syntax.ExprNode;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VoidType;
import java.util.List;

/// Checks expressions. Names and operators are done here, accesses and calls by their own classes.
final class ExpressionChecker {
    final Folder folder;
    final TypeChecker types;
    final CallChecker calls;

    private final Environment environment;
    private final AccessChecker accesses;

    ExpressionChecker(Environment environment) {
        this.environment = environment;
        folder = new Folder(environment.budget);
        types = new TypeChecker(environment, this);
        calls = new CallChecker(environment, this);
        accesses = new AccessChecker(folder);
    }

    /// The expression as it stands: it may name memory, or be a swizzle of memory.
    Expr check(ExprNode node) {
        Expr checked = byKind(node);
        // Each question about an array of arrays walks down to its innermost element.
        for (Type type = Types.stored(checked.type()); type instanceof ArrayType array; type = array.element()) {
            environment.budget.spend(1, node.span());
        }
        return checked;
    }

    private Expr byKind(ExprNode node) {
        return switch (node) {
            case ExprNode.Literal literal -> literal(literal);
            case ExprNode.Name name -> name(name);
            case ExprNode.Call call -> result(call);
            case ExprNode.Unary unary -> unary(unary.op(), value(unary.operand()), unary.span());
            case ExprNode.AddressOf address -> AccessChecker.addressOf(check(address.operand()), address.span());
            case ExprNode.Deref deref -> AccessChecker.deref(check(deref.operand()), deref.span());
            case ExprNode.Binary binary -> binary(binary);
            case ExprNode.Index index -> accesses.index(check(index.base()), value(index.index()), index.span());
            case ExprNode.Member member -> accesses.member(check(member.base()), member.member(), member.span());
        };
    }

    /// The expression's value, loaded if it names memory.
    Expr value(ExprNode node) {
        return AccessChecker.load(check(node));
    }

    Expr condition(ExprNode node) {
        return folder.coerce(value(node), ScalarType.BOOL, "the condition");
    }

    /// A value that must be known by `latest`. It is evaluated even where a short circuit skips what is around it.
    Expr early(ExprNode node, Phase latest, String purpose) {
        return requirePhase(folder.withSkipping(false, () -> value(node)), latest, purpose);
    }

    /// An `i32` or `u32` that is known by `latest` and is more than zero.
    Expr positiveInteger(ExprNode node, Phase latest, String purpose) {
        Expr value = folder.withSkipping(false, () -> integer(early(node, latest, purpose), purpose));
        requireRange(value, 1, Long.MAX_VALUE, purpose);
        return value;
    }

    /// The value of an attribute's one argument, which is a constant `i32` or `u32` in that range.
    long attributeValue(Attribute attribute, long lowest, long highest) {
        String purpose = attribute.kind().toString();
        Expr value = integer(early(attribute.expressions().getFirst(), Phase.CONST, purpose), purpose);
        requireRange(value, lowest, highest, purpose);
        return Numbers.asLong(((Expr.Constant) value).value());
    }

    /// Converts integers to the one concrete type that they can all have.
    List<Expr> unifyIntegers(List<Expr> values, String purpose) {
        values.forEach(value -> requireInteger(value, purpose));
        Type common = values.stream()
                .map(Expr::type)
                .filter(type -> type != ScalarType.ABSTRACT_INT)
                .findFirst()
                .orElse(ScalarType.I32);
        return values.stream()
                .map(value -> folder.coerce(value, common, "all of " + purpose))
                .toList();
    }

    /// A location, group or binding number. One that an `int` cannot hold is far past every limit of a device anyway.
    int slotNumber(Attribute attribute) {
        return Math.clamp(attributeValue(attribute, 0, Long.MAX_VALUE), 0, Integer.MAX_VALUE);
    }

    Expr binary(BinaryOp op, Expr left, Expr right, Span span) {
        List<Expr> given = List.of(left, right);
        Signature signature = OperatorOverloads.BINARY.resolve(op, op.symbol(), given, span);
        List<Expr> operands = folder.coerce(given, signature);
        if (operands.getLast() instanceof Expr.Constant constant) {
            folder.validate(
                    span,
                    () -> Operators.checkRightOperand(
                            op, Types.scalarOf(operands.getFirst().type()), constant.value()));
        }
        return folder.fold(
                new Expr.Binary(signature.result(), op, operands.getFirst(), operands.getLast(), span),
                values -> Operators.binary(op, signature.result(), values.getFirst(), values.getLast()));
    }

    static Expr requirePhase(Expr value, Phase latest, String purpose) {
        if (value.phase().compareTo(latest) > 0) {
            String expected =
                    latest == Phase.CONST ? "a const-expression" : "a const-expression or an override-expression";
            String found =
                    value.phase() == Phase.RUNTIME ? "is only known when the shader runs" : "depends on an override";
            throw new CompileError(value.span(), "expected " + expected + " for " + purpose + ", but this " + found);
        }
        return value;
    }

    /// Holds each component of an integer to a range, if its value is known.
    static void requireRange(Expr value, long lowest, long highest, String purpose) {
        if (value instanceof Expr.Constant constant) {
            for (Value component : Composites.components(constant.value())) {
                long number = Numbers.asLong(component);
                if (number < lowest || number > highest) {
                    String range = highest == Long.MAX_VALUE ? lowest + " or more" : lowest + " to " + highest;
                    throw new CompileError(value.span(), "expected " + range + " for " + purpose + ", found " + number);
                }
            }
        }
    }

    static void requireInteger(Expr value, String purpose) {
        if (!(value.type() instanceof ScalarType scalar && scalar.isInteger())) {
            throw new CompileError(
                    value.span(), "expected 'i32' or 'u32' for " + purpose + ", found '" + value.type() + "'");
        }
    }

    private Expr integer(Expr value, String purpose) {
        requireInteger(value, purpose);
        return folder.concretize(value);
    }

    private Expr literal(ExprNode.Literal literal) {
        Value value = Folder.evaluate(literal.span(), () -> Literals.parse(literal.text()));
        environment.requireF16(value.type(), literal.span());
        return new Expr.Constant(value, Phase.CONST, literal.span());
    }

    private Expr name(ExprNode.Name name) {
        return switch (environment.lookUp(name)) {
            case Symbol.OfValue(Value value, Phase phase) -> new Expr.Constant(value, phase, name.span());
            case Symbol.OfOverride override -> new Expr.Deferred(override.type(), Phase.OVERRIDE, name.span());
            case Symbol.OfVariable(Variable variable) -> new Expr.VariableUse(variable, name.span());
            case Symbol.OfLocal(Local local) -> new Expr.LocalUse(local, name.span());
            case null, default -> throw environment.misused(name, "a value");
        };
    }

    private Expr result(ExprNode.Call call) {
        Expr result = calls.check(call);
        if (result.type() == VoidType.VOID) {
            throw new CompileError(
                    call.span(), "expected a value, but '" + call.callee().text() + "' returns none");
        }
        return result;
    }

    private Expr unary(UnaryOp op, Expr operand, Span span) {
        Signature signature = OperatorOverloads.UNARY.resolve(op, op.symbol(), List.of(operand), span);
        return folder.fold(
                new Expr.Unary(signature.result(), op, operand, span),
                values -> Operators.unary(op, values.getFirst()));
    }

    private Expr binary(ExprNode.Binary node) {
        Expr left = value(node.left());
        boolean decided = node.op().isShortCircuit()
                && left instanceof Expr.Constant constant
                && constant.value().equals(new Value.Bool(node.op() == BinaryOp.LOGICAL_OR));
        Expr right = decided ? folder.withSkipping(true, () -> value(node.right())) : value(node.right());
        return binary(node.op(), left, right, node.span());
    }
}
