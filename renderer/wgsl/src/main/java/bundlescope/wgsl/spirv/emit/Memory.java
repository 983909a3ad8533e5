package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.tree.BinaryOp.EQUAL;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;

/// Reads and writes places.
public final class Memory {
    /// Arrays of more scalars than this are walked by a loop, which drivers compile much faster than straight code.
    private static final int MAX_UNROLLED_SCALARS = 64;

    private Memory() {}

    /// The operand's value: a register as it is, or what a place holds now.
    public static Register load(Emitter emit, Operand operand) {
        return switch (operand) {
            case Register register -> register;
            case Place.Chain chain -> loadChain(emit, chain);
            case Place.View view when view.type() instanceof ScalarType -> BufferViews.loadScalar(emit, view);
            case Place.View view -> emit.assemble(view.type(), i -> load(emit, Places.part(emit, view, i)));
        };
    }

    public static void store(Emitter emit, Place place, Register value) {
        if (place.root().space() == AddressSpace.STORAGE) {
            Discards.unlessDiscarded(emit, () -> storeParts(emit, place, value));
        } else if (place instanceof Place.Chain chain) {
            storeWhole(emit, chain, value);
        } else {
            storeParts(emit, place, value);
        }
    }

    /// Copies a value into a new variable, since only memory can be indexed by a value.
    public static Place.Chain spill(Emitter emit, Register value) {
        Place.Chain variable = emit.variable(value.type());
        storeWhole(emit, variable, value);
        return variable;
    }

    /// Like [#spill], but all uses of the constant share one variable, which is filled before the shader starts.
    public static Place.Chain spillConstant(Emitter emit, Register constant) {
        return emit.scope().table(constant);
    }

    /// Zeroes a private or function variable.
    public static void zero(Emitter emit, Place place) {
        zeroTogether(emit, place, emit.u32(0), 1);
    }

    /// Zeroes memory that `workers` invocations share, each of which takes its part of the elements of an array.
    ///
    /// @param worker this invocation's index among them
    public static void zeroTogether(Emitter emit, Place place, Register worker, long workers) {
        Type type = place.type();
        if (type instanceof ArrayType array && !isSmall(emit, type)) {
            emit.forRange(worker, workers, array.count(), i -> zero(emit, Places.element(emit, place, i)));
        } else if (type instanceof StructType struct && !isSmall(emit, type)) {
            for (int i = 0; i < struct.members().size(); i++) {
                zeroTogether(emit, Places.part(emit, place, i), worker, workers);
            }
        } else if (workers == 1) {
            store(emit, place, emit.zero(type));
        } else {
            emit.when(binary(emit, EQUAL, worker, 0), () -> zero(emit, place));
        }
    }

    private static Register loadChain(Emitter emit, Place.Chain chain) {
        int pointer = Places.pointer(emit, chain);
        int stored = emit.types().in(chain.root().space(), chain.type());
        return stored == emit.types().of(chain.type())
                ? emit.raw(Op.LOAD, chain.type(), pointer)
                : emit.raw(Op.COPY_LOGICAL, chain.type(), emit.code().result(Op.LOAD, stored, pointer));
    }

    /// Writes vector by vector, because a driver may write the padding of anything larger, and WGSL may not.
    private static void storeParts(Emitter emit, Place place, Register value) {
        Type type = value.type();
        if (place instanceof Place.Chain chain && (type instanceof ScalarType || type instanceof VectorType)) {
            storeWhole(emit, chain, value);
        } else if (place instanceof Place.View view && type instanceof ScalarType) {
            BufferViews.storeScalar(emit, view, value);
        } else if (type instanceof ArrayType array && !isSmall(emit, type)) {
            storeElements(emit, place, spill(emit, value), array);
        } else {
            for (int i = 0; i < Types.partCount(type); i++) {
                storeParts(emit, Places.part(emit, place, i), emit.extract(value, i));
            }
        }
    }

    private static void storeElements(Emitter emit, Place target, Place source, ArrayType array) {
        emit.forRange(emit.u32(0), 1, array.count(), i -> {
            Register element = load(emit, Places.element(emit, source, i));
            storeParts(emit, Places.element(emit, target, i), element);
        });
    }

    private static void storeWhole(Emitter emit, Place.Chain chain, Register value) {
        emit.charge(value.type());
        emit.code().add(Op.STORE, Places.pointer(emit, chain), value.id());
    }

    private static boolean isSmall(Emitter emit, Type type) {
        return emit.types().scalarCount(type) <= MAX_UNROLLED_SCALARS;
    }
}
