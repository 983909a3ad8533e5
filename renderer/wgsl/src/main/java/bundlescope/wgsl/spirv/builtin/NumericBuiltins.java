package bundlescope.wgsl.spirv.builtin;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.clamp;
import static bundlescope.wgsl.spirv.emit.Operators.max;
import static bundlescope.wgsl.spirv.emit.Operators.min;
import static bundlescope.wgsl.tree.BinaryOp.ADD;
import static bundlescope.wgsl.tree.BinaryOp.DIVIDE;
import static bundlescope.wgsl.tree.BinaryOp.MULTIPLY;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.types.ScalarType.BOOL;
import static bundlescope.wgsl.types.ScalarType.U32;
import static java.util.Map.entry;

import bundlescope.wgsl.spirv.binary.Glsl;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Map;

/// The logical builtins, and those on numbers, vectors and matrices.
final class NumericBuiltins {
    static final Map<Builtin, Lowering> TABLE = Map.ofEntries(
            entry(Builtin.ACOS, Lowering.glsl(Glsl.ACOS)),
            entry(Builtin.ACOSH, Lowering.glsl(Glsl.ACOSH)),
            entry(Builtin.ASIN, Lowering.glsl(Glsl.ASIN)),
            entry(Builtin.ASINH, Lowering.glsl(Glsl.ASINH)),
            entry(Builtin.ATAN, Lowering.glsl(Glsl.ATAN)),
            entry(Builtin.ATAN2, Lowering.glsl(Glsl.ATAN2)),
            entry(Builtin.ATANH, Lowering.glsl(Glsl.ATANH)),
            entry(Builtin.CEIL, Lowering.glsl(Glsl.CEIL)),
            entry(Builtin.COS, Lowering.glsl(Glsl.COS)),
            entry(Builtin.COSH, Lowering.glsl(Glsl.COSH)),
            entry(Builtin.CROSS, Lowering.glsl(Glsl.CROSS)),
            entry(Builtin.DEGREES, Lowering.glsl(Glsl.DEGREES)),
            entry(Builtin.DETERMINANT, Lowering.glsl(Glsl.DETERMINANT)),
            entry(Builtin.DISTANCE, Lowering.glsl(Glsl.DISTANCE)),
            entry(Builtin.EXP, Lowering.glsl(Glsl.EXP)),
            entry(Builtin.EXP2, Lowering.glsl(Glsl.EXP2)),
            entry(Builtin.FACE_FORWARD, Lowering.glsl(Glsl.FACE_FORWARD)),
            entry(Builtin.FLOOR, Lowering.glsl(Glsl.FLOOR)),
            entry(Builtin.FMA, Lowering.glsl(Glsl.FMA)),
            entry(Builtin.FRACT, Lowering.glsl(Glsl.FRACT)),
            entry(Builtin.FREXP, Lowering.glsl(Glsl.FREXP_STRUCT)),
            entry(Builtin.INVERSE_SQRT, Lowering.glsl(Glsl.INVERSE_SQRT)),
            entry(Builtin.LDEXP, Lowering.glsl(Glsl.LDEXP)),
            entry(Builtin.LENGTH, Lowering.glsl(Glsl.LENGTH)),
            entry(Builtin.LOG, Lowering.glsl(Glsl.LOG)),
            entry(Builtin.LOG2, Lowering.glsl(Glsl.LOG2)),
            entry(Builtin.MODF, Lowering.glsl(Glsl.MODF_STRUCT)),
            entry(Builtin.NORMALIZE, Lowering.glsl(Glsl.NORMALIZE)),
            entry(Builtin.POW, Lowering.glsl(Glsl.POW)),
            entry(Builtin.RADIANS, Lowering.glsl(Glsl.RADIANS)),
            entry(Builtin.REFLECT, Lowering.glsl(Glsl.REFLECT)),
            entry(Builtin.REFRACT, Lowering.glsl(Glsl.REFRACT)),
            entry(Builtin.ROUND, Lowering.glsl(Glsl.ROUND_EVEN)),
            entry(Builtin.SIN, Lowering.glsl(Glsl.SIN)),
            entry(Builtin.SINH, Lowering.glsl(Glsl.SINH)),
            entry(Builtin.SQRT, Lowering.glsl(Glsl.SQRT)),
            entry(Builtin.STEP, Lowering.glsl(Glsl.STEP)),
            entry(Builtin.TAN, Lowering.glsl(Glsl.TAN)),
            entry(Builtin.TANH, Lowering.glsl(Glsl.TANH)),
            entry(Builtin.TRUNC, Lowering.glsl(Glsl.TRUNC)),
            entry(Builtin.TRANSPOSE, Lowering.op(Op.TRANSPOSE)),
            entry(Builtin.ABS, NumericBuiltins::abs),
            entry(Builtin.SIGN, NumericBuiltins::sign),
            entry(Builtin.MIN, call -> min(call.emit(), call.value(0), call.value(1))),
            entry(Builtin.MAX, call -> max(call.emit(), call.value(0), call.value(1))),
            entry(Builtin.CLAMP, call -> clamp(call.emit(), call.value(0), call.value(1), call.value(2))),
            entry(Builtin.SATURATE, call -> clamp(call.emit(), call.value(0), 0, 1)),
            entry(Builtin.DOT, call -> dot(call.emit(), call.value(0), call.value(1))),
            entry(Builtin.MIX, NumericBuiltins::mix),
            entry(Builtin.SMOOTHSTEP, NumericBuiltins::smoothstep),
            entry(Builtin.QUANTIZE_TO_F16, Lowering.op(Op.QUANTIZE_TO_F16)),
            entry(Builtin.ALL, call -> reduce(call, Op.ALL)),
            entry(Builtin.ANY, call -> reduce(call, Op.ANY)),
            entry(Builtin.SELECT, call -> call.emit().select(call.value(2), call.value(1), call.value(0))));

    private NumericBuiltins() {}

    /// SPIR-V has a dot product only for floats.
    static Register dot(Emitter emit, Register a, Register b) {
        if (a.scalar().isFloat()) {
            return emit.op(Op.DOT, a.scalar(), a, b);
        }
        return combine(emit, ADD, binary(emit, MULTIPLY, a, b));
    }

    /// Joins the components of a vector with an operator.
    static Register combine(Emitter emit, BinaryOp op, Register vector) {
        Register result = emit.extract(vector, 0);
        for (int i = 1; i < Types.partCount(vector.type()); i++) {
            result = binary(emit, op, result, emit.extract(vector, i));
        }
        return result;
    }

    private static Register abs(Invocation call) {
        Register value = call.value(0);
        if (value.scalar() == U32) {
            return value;
        }
        return call.emit().glsl(value.scalar().isFloat() ? Glsl.F_ABS : Glsl.S_ABS, call.type(), value);
    }

    private static Register sign(Invocation call) {
        Register value = call.value(0);
        return call.emit().glsl(value.scalar().isFloat() ? Glsl.F_SIGN : Glsl.S_SIGN, call.type(), value);
    }

    private static Register mix(Invocation call) {
        Register weight = call.emit().splat(call.value(2), call.type());
        return call.emit().glsl(Glsl.F_MIX, call.type(), call.value(0), call.value(1), weight);
    }

    /// Spelt out, because the instruction is undefined for edges in descending order.
    private static Register smoothstep(Invocation call) {
        Emitter emit = call.emit();
        Register distance = binary(emit, SUBTRACT, call.value(2), call.value(0));
        Register width = binary(emit, SUBTRACT, call.value(1), call.value(0));
        Register t = clamp(emit, binary(emit, DIVIDE, distance, width), 0, 1);
        Register falling = binary(emit, SUBTRACT, emit.number(call.type(), 3), binary(emit, MULTIPLY, t, 2));
        return binary(emit, MULTIPLY, t, binary(emit, MULTIPLY, t, falling));
    }

    private static Register reduce(Invocation call, Op op) {
        Register value = call.value(0);
        return value.type() instanceof VectorType ? call.emit().op(op, BOOL, value) : value;
    }
}
