package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.max;
import static bundlescope.wgsl.tree.BinaryOp.DIVIDE;
import static bundlescope.wgsl.tree.BinaryOp.MULTIPLY;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.types.ScalarType.U32;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.Words;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;

/// Finds the parts of a place. Every index is checked here, so no access leaves its variable.
public final class Places {
    private Places() {}

    /// The member, element, column or component at a constant index that is in range.
    public static Place part(Emitter emit, Place place, int index) {
        if (!(place.type() instanceof StructType struct)) {
            return element(emit, place, emit.u32(Integer.toUnsignedLong(index)));
        }
        StructType.Member member = struct.members().get(index);
        return switch (place) {
            case Place.Chain chain -> chain.then(new Place.Step.Member(index), member.type());
            case Place.View view -> BufferViews.advance(emit, view, emit.u32(member.offset()), member.type());
        };
    }

    /// The element, column or component at any index. One out of range is clamped, or left to a robust device.
    public static Place index(Emitter emit, Place place, Register index) {
        if (place instanceof Place.Chain
                && isRuntimeSized(place.type())
                && emit.scope().deviceChecksBounds()) {
            return element(emit, place, emit.bitcast(index, U32));
        }
        Register last = isRuntimeSized(place.type())
                ? binary(emit, SUBTRACT, max(emit, arrayLength(emit, place), emit.u32(1)), 1)
                : emit.u32(Types.partCount(place.type()) - 1);
        return element(emit, place, Operators.clampIndex(emit, index, last));
    }

    public static boolean isRuntimeSized(Type type) {
        return type instanceof ArrayType array && array.isRuntimeSized();
    }

    /// The number of elements in a runtime-sized array.
    public static Register arrayLength(Emitter emit, Place array) {
        return switch (array) {
            case Place.Chain chain -> {
                // Such an array is always a member of its variable's block.
                int member = ((Place.Step.Member) chain.path().getFirst()).index();
                yield emit.raw(Op.ARRAY_LENGTH, U32, chain.root().id(), member);
            }
            case Place.View view -> binary(emit, DIVIDE, BufferViews.length(emit, view), stride(view.type()));
        };
    }

    /// The element at a `u32` index that is safe to use.
    static Place element(Emitter emit, Place place, Register index) {
        Type element = Types.part(place.type(), 0);
        return switch (place) {
            case Place.Chain chain -> chain.then(new Place.Step.Element(index), element);
            case Place.View view ->
                BufferViews.advance(emit, view, binary(emit, MULTIPLY, index, stride(view.type())), element);
        };
    }

    /// The id of a pointer to the place.
    public static int pointer(Emitter emit, Place.Chain chain) {
        if (chain.path().isEmpty()) {
            return chain.root().id();
        }
        int[] indices = chain.path().stream()
                .mapToInt(step -> switch (step) {
                    case Place.Step.Member(int index) -> emit.u32(index).id();
                    case Place.Step.Element(Register index) -> index.id();
                })
                .toArray();
        Type pointer = new PointerType(chain.root().space(), chain.type(), Access.READ_WRITE);
        return emit.raw(
                        Op.ACCESS_CHAIN,
                        pointer,
                        Words.join(new int[] {chain.root().id()}, indices))
                .id();
    }

    private static double stride(Type composite) {
        return (double)
                switch (composite) {
                    case ArrayType array -> array.stride();
                    case MatrixType matrix -> matrix.stride();
                    default -> Types.scalarOf(composite).size();
                };
    }
}
