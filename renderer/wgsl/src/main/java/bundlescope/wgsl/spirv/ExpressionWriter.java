package bundlescope.wgsl.spirv;

import static bundlescope.wgsl.spirv.emit.Conversions.convert;
import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.builtin.Builtins;
import bundlescope.wgsl.spirv.builtin.Invocation;
import bundlescope.wgsl.spirv.builtin.TextureCalls;
import bundlescope.wgsl.spirv.emit.BufferViews;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Memory;
import bundlescope.wgsl.spirv.emit.Operand;
import bundlescope.wgsl.spirv.emit.Operators;
import bundlescope.wgsl.spirv.emit.Place;
import bundlescope.wgsl.spirv.emit.Places;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.TextureRole;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Writes the expressions of one function, and knows what its names stand for.
final class ExpressionWriter {
    private final Emitter emit;
    private final Globals globals;
    private final Functions functions;
    private final Map<Local, Operand> locals = new HashMap<>();
    private final Map<Variable, Place> variables = new HashMap<>();

    ExpressionWriter(Emitter emit, Globals globals, Functions functions) {
        this.emit = emit;
        this.globals = globals;
        this.functions = functions;
    }

    /// A value with an array in it goes to memory at once, so that a loop that indexes it does not copy it each time.
    void bind(Local local, Operand operand) {
        locals.put(
                local,
                operand instanceof Register value && Traits.of(value.type()).hasArray()
                        ? Memory.spill(emit, value)
                        : operand);
    }

    void bind(Local local, Expr value) {
        if (!Traits.of(value.type()).hasArray()) {
            bind(local, argument(value));
        } else if (value instanceof Expr.Load load && isWritable(load)) {
            bind(local, Memory.spill(emit, source(value)));
        } else {
            bind(local, operand(value));
        }
    }

    /// Makes a function's variable, with undefined contents.
    Place declare(Variable variable) {
        Place place = emit.variable(variable.store());
        variables.put(variable, place);
        return place;
    }

    /// The value of an expression that is neither a reference nor a pointer.
    Register value(Expr expression) {
        return Memory.load(emit, operand(expression));
    }

    /// The memory that a reference or a pointer names.
    Place place(Expr expression) {
        return (Place) operand(expression);
    }

    /// A value that is about to be stored, left where it is if it lies in memory.
    Operand source(Expr value) {
        return value instanceof Expr.Load load ? place(load.reference()) : operand(value);
    }

    /// What a call is given: the place of a pointer, a texture or a sampler, or else a value.
    private Operand argument(Expr expression) {
        Type type = expression.type();
        return type instanceof PointerType || Types.isHandle(type) ? place(expression) : value(expression);
    }

    /// Gives a place also for a value that lies in memory which nothing will write while it is in use.
    Operand operand(Expr expression) {
        return switch (expression) {
            case Expr.Constant constant -> emit.scope().constant(constant.value());
            case Expr.VariableUse(Variable variable, var _) ->
                variable.space() == AddressSpace.FUNCTION
                        ? requireNonNull(variables.get(variable))
                        : globals.place(emit, variable);
            case Expr.LocalUse use -> requireNonNull(locals.get(use.local()));
            case Expr.Load load -> load(load);
            case Expr.AddressOf address -> place(address.reference());
            case Expr.Deref deref -> place(deref.pointer());
            case Expr.Index index -> index(index);
            case Expr.Member member -> part(operand(member.base()), member.index());
            case Expr.Swizzle swizzle -> swizzle(value(swizzle.base()), swizzle);
            case Expr.Unary unary -> Operators.unary(emit, unary.op(), value(unary.operand()));
            case Expr.Binary binary -> operators(binary);
            case Expr.Construct construct -> construct(construct);
            case Expr.Convert conversion ->
                convert(emit, value(conversion.operand()), Types.scalarOf(conversion.type()));
            case Expr.Call call -> call(call);
            case Expr.BuiltinCall call ->
                Builtins.write(call.builtin(), new Invocation(emit, call.type(), arguments(call.arguments())));
            case Expr.TextureCall call -> textureCall(call);
            case Expr.Deferred _ -> throw new IllegalArgumentException("The program is not specialized");
        };
    }

    Register swizzle(Register vector, Expr.Swizzle swizzle) {
        return emit.swizzle(
                vector,
                swizzle.components().stream().mapToInt(Integer::intValue).toArray());
    }

    /// What the shader cannot write is read as late as possible, so `let lights = scene.lights` copies nothing.
    private Operand load(Expr.Load load) {
        Place place = place(load.reference());
        return isWritable(load) ? Memory.load(emit, place) : place;
    }

    private static boolean isWritable(Expr.Load load) {
        return ((ReferenceType) load.reference().type()).access().canWrite();
    }

    private Operand part(Operand composite, int index) {
        return switch (composite) {
            case Register value -> emit.extract(value, index);
            case Place place -> Places.part(emit, place, index);
        };
    }

    private Operand index(Expr.Index expression) {
        Operand base = operand(expression.base());
        if (expression.index() instanceof Expr.Constant(Value.Int constant, var _, var _)
                && !Places.isRuntimeSized(base.type())) {
            return part(base, (int) constant.value());
        }
        Register index = value(expression.index());
        return switch (base) {
            case Place place -> Places.index(emit, place, index);
            case Register value
            when value.type() instanceof VectorType vector -> {
                Register component = Operators.clampIndex(emit, index, emit.u32(vector.length() - 1L));
                yield emit.op(Op.VECTOR_EXTRACT_DYNAMIC, vector.scalar(), value, component);
            }
            case Register value
            when expression.base() instanceof Expr.Constant ->
                Places.index(emit, Memory.spillConstant(emit, value), index);
            case Register value -> Places.index(emit, Memory.spill(emit, value), index);
        };
    }

    /// Walks down the left operands in a loop, since `a + b + c + ...` is as deep as it is long.
    private Register operators(Expr.Binary last) {
        Deque<Expr.Binary> chain = new ArrayDeque<>();
        Expr first = last;
        while (first instanceof Expr.Binary operator) {
            chain.push(operator);
            first = operator.left();
        }
        Register result = value(first);
        for (Expr.Binary operator : chain) {
            result = apply(operator.op(), result, operator.right());
        }
        return result;
    }

    private Register apply(BinaryOp op, Register left, Expr right) {
        return switch (op) {
            case LOGICAL_AND -> emit.whenOrElse(left, () -> value(right), left);
            case LOGICAL_OR -> emit.whenOrElse(Operators.unary(emit, UnaryOp.NOT, left), () -> value(right), left);
            default -> binary(emit, op, left, value(right));
        };
    }

    private Register construct(Expr.Construct construct) {
        Type type = construct.type();
        List<Register> parts = construct.arguments().stream().map(this::value).toList();
        if (type instanceof VectorType && parts.size() == 1) {
            return emit.splat(parts.getFirst(), type);
        }
        if (type instanceof MatrixType matrix && parts.getFirst().type() instanceof ScalarType) {
            int rows = matrix.rows();
            return emit.assemble(type, i -> emit.construct(matrix.column(), parts.subList(i * rows, (i + 1) * rows)));
        }
        return emit.construct(type, parts);
    }

    private Register call(Expr.Call call) {
        List<Operand> arguments = arguments(call.arguments());
        for (int i = 0; i < arguments.size(); i++) {
            if (Types.stored(call.function().parameters().get(i).type()) instanceof BufferType parameter) {
                arguments.set(i, BufferViews.narrow(emit, (Place.View) arguments.get(i), parameter));
            }
        }
        return functions.call(emit, call.function(), arguments);
    }

    private Register textureCall(Expr.TextureCall call) {
        Map<TextureRole, Register> arguments = new EnumMap<>(TextureRole.class);
        call.arguments().forEach((role, argument) -> arguments.put(role, value(argument)));
        return TextureCalls.write(emit, call.builtin(), call.type(), arguments);
    }

    private List<Operand> arguments(List<Expr> expressions) {
        List<Operand> arguments = new ArrayList<>();
        for (Expr expression : expressions) {
            arguments.add(argument(expression));
        }
        return arguments;
    }
}
