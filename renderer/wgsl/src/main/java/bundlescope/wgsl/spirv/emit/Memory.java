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

    /// Writes a value, or what another place holds now.
    public static void store(Emitter emit, Place place, Operand operand) {
        if (place.root().space() == AddressSpace.STORAGE) {
            Discards.unlessDiscarded(emit, () -> write(emit, place, operand));
        } else {
            write(emit, place, operand);
        }
    }

    /// Copies an operand into a new variable, since only memory can be indexed by a value.
    public static Place.Chain spill(Emitter emit, Operand operand) {
        Place.Chain variable = emit.variable(operand.type());
        write(emit, variable, operand);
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

    private static void write(Emitter emit, Place target, Operand operand) {
        if (operand instanceof Place source && !isSmall(emit, source.type())) {
            // Two places of one type are the same or apart, unless they are views.
            boolean mayOverlap = source instanceof Place.View && source.root().equals(target.root());
            copyParts(emit, target, mayOverlap ? spill(emit, source) : source);
        } else {
            writeValue(emit, target, load(emit, operand));
        }
    }

    private static void copyParts(Emitter emit, Place target, Place source) {
        if (source.type() instanceof ArrayType array) {
            emit.forRange(
                    emit.u32(0),
                    1,
                    array.count(),
                    i -> write(emit, Places.element(emit, target, i), Places.element(emit, source, i)));
        } else {
            for (int i = 0; i < Types.partCount(source.type()); i++) {
                write(emit, Places.part(emit, target, i), Places.part(emit, source, i));
            }
        }
    }

    /// A buffer is written vector by vector, because a driver may write the padding of anything larger.
    private static void writeValue(Emitter emit, Place target, Register value) {
        Type type = value.type();
        boolean mayHavePadding = !(type instanceof ScalarType || type instanceof VectorType);
        if (target instanceof Place.Chain chain
                && !(mayHavePadding && chain.root().space().isHostVisible())) {
            storeWhole(emit, chain, value);
        } else if (target instanceof Place.View view && type instanceof ScalarType) {
            BufferViews.storeScalar(emit, view, value);
        } else if (!isSmall(emit, type)) {
            copyParts(emit, target, spill(emit, value));
        } else {
            for (int i = 0; i < Types.partCount(type); i++) {
                writeValue(emit, Places.part(emit, target, i), emit.extract(value, i));
            }
        }
    }

    private static void storeWhole(Emitter emit, Place.Chain chain, Register value) {
        emit.charge(value.type());
        emit.code().add(Op.STORE, Places.pointer(emit, chain), value.id());
    }

    private static boolean isSmall(Emitter emit, Type type) {
        return emit.types().scalarCount(type) <= MAX_UNROLLED_SCALARS;
    }
}
