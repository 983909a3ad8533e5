package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.min;
import static bundlescope.wgsl.tree.BinaryOp.ADD;
import static bundlescope.wgsl.tree.BinaryOp.AND;
import static bundlescope.wgsl.tree.BinaryOp.MULTIPLY;
import static bundlescope.wgsl.tree.BinaryOp.SHIFT_LEFT;
import static bundlescope.wgsl.tree.BinaryOp.SHIFT_RIGHT;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.types.ScalarType.F16;
import static bundlescope.wgsl.types.ScalarType.U32;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.util.List;

/// The memory of `buffer` variables, which SPIR-V cannot reinterpret.
///
/// Such a variable is declared as an array of words, and a view is read and written scalar by scalar. A view may be
/// invalid, as WGSL calls one that does not fit its buffer: the word's index is checked like any other.
public final class BufferViews {
    private static final int WORD_BYTES = 4;
    private static final int HALF_BYTES = 2;
    private static final int HALF_MASK = 0xffff;
    private static final Type HALVES = new VectorType(F16, 2);

    private BufferViews() {}

    /// The type that a variable of that WGSL type is declared with.
    public static Type declaredType(Type type) {
        if (!(type instanceof BufferType(Extent extent))) {
            return type;
        }
        return extent instanceof Extent.Fixed(long bytes)
                ? new ArrayType(U32, Math.ceilDiv(bytes, WORD_BYTES))
                : new ArrayType(U32, extent);
    }

    /// All of a variable.
    public static Place.View whole(Emitter emit, Place.Chain words, BufferType buffer) {
        Register end = buffer.extent() instanceof Extent.Fixed(long bytes)
                ? emit.u32(bytes)
                : binary(emit, MULTIPLY, Places.arrayLength(emit, words), WORD_BYTES);
        return new Place.View(words, emit.u32(0), end, buffer);
    }

    /// A buffer as a parameter of that type sees it: a smaller size hides the rest.
    public static Place.View narrow(Emitter emit, Place.View buffer, BufferType parameter) {
        Register end = parameter.extent() instanceof Extent.Fixed(long bytes) ? emit.u32(bytes) : buffer.end();
        return new Place.View(buffer.words(), buffer.start(), end, parameter);
    }

    /// The view of `type` that starts `bytes` after the start of `view`.
    public static Place.View advance(Emitter emit, Place.View view, Register bytes, Type type) {
        return new Place.View(view.words(), binary(emit, ADD, view.start(), bytes), view.end(), type);
    }

    /// The first `bytes` of a view, or all of it if it is shorter.
    public static Place.View limit(Emitter emit, Place.View view, Register bytes) {
        Register end = binary(emit, ADD, view.start(), min(emit, bytes, length(emit, view)));
        return new Place.View(view.words(), view.start(), end, view.type());
    }

    /// The size in bytes.
    public static Register length(Emitter emit, Place.View view) {
        return binary(emit, SUBTRACT, view.end(), min(emit, view.start(), view.end()));
    }

    static Register loadScalar(Emitter emit, Place.View view) {
        Register word = Memory.load(emit, word(emit, view));
        if (view.type() != F16) {
            return emit.bitcast(word, view.type());
        }
        return emit.extract(emit.bitcast(binary(emit, SHIFT_RIGHT, word, halfShift(emit, view)), HALVES), 0);
    }

    static void storeScalar(Emitter emit, Place.View view, Register value) {
        Place.Chain word = word(emit, view);
        if (view.type() != F16) {
            emit.code()
                    .add(
                            Op.STORE,
                            Places.pointer(emit, word),
                            emit.bitcast(value, U32).id());
            return;
        }
        // Another invocation may be writing the other half of the word.
        Register shift = halfShift(emit, view);
        Register mask = binary(emit, SHIFT_LEFT, emit.u32(HALF_MASK), shift);
        Register bits = emit.bitcast(emit.construct(HALVES, List.of(value, emit.zero(F16))), U32);
        Synchronization.atomic(emit, Op.ATOMIC_AND, word, Operators.unary(emit, UnaryOp.COMPLEMENT, mask));
        Synchronization.atomic(emit, Op.ATOMIC_OR, word, binary(emit, SHIFT_LEFT, bits, shift));
    }

    private static Place.Chain word(Emitter emit, Place.View view) {
        Register index = emit.op(Op.U_DIV, U32, view.start(), emit.u32(WORD_BYTES));
        return (Place.Chain) Places.index(emit, view.words(), index);
    }

    /// The position in bits of an `f16` within its word.
    private static Register halfShift(Emitter emit, Place.View view) {
        return binary(emit, MULTIPLY, binary(emit, AND, view.start(), HALF_BYTES), Byte.SIZE);
    }
}
