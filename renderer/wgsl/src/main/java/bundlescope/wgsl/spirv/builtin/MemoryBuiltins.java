package bundlescope.wgsl.spirv.builtin;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.tree.BinaryOp.AND;
import static bundlescope.wgsl.tree.BinaryOp.EQUAL;
import static bundlescope.wgsl.types.ScalarType.I32;
import static bundlescope.wgsl.types.ScalarType.U32;
import static java.util.Map.entry;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.BufferViews;
import bundlescope.wgsl.spirv.emit.Discards;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Memory;
import bundlescope.wgsl.spirv.emit.Place;
import bundlescope.wgsl.spirv.emit.Places;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.spirv.emit.Synchronization;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.List;
import java.util.Map;

/// The builtins that take a pointer or order memory: atomics, barriers, lengths and buffer views.
final class MemoryBuiltins {
    static final Map<Builtin, Lowering> TABLE = Map.ofEntries(
            entry(Builtin.ATOMIC_LOAD, call -> Synchronization.atomic(call.emit(), Op.ATOMIC_LOAD, atomic(call))),
            entry(Builtin.ATOMIC_STORE, MemoryBuiltins::atomicStore),
            entry(Builtin.ATOMIC_ADD, modify(Op.ATOMIC_I_ADD)),
            entry(Builtin.ATOMIC_SUB, modify(Op.ATOMIC_I_SUB)),
            entry(Builtin.ATOMIC_MAX, modify(Op.ATOMIC_S_MAX, Op.ATOMIC_U_MAX)),
            entry(Builtin.ATOMIC_MIN, modify(Op.ATOMIC_S_MIN, Op.ATOMIC_U_MIN)),
            entry(Builtin.ATOMIC_AND, modify(Op.ATOMIC_AND)),
            entry(Builtin.ATOMIC_OR, modify(Op.ATOMIC_OR)),
            entry(Builtin.ATOMIC_XOR, modify(Op.ATOMIC_XOR)),
            entry(Builtin.ATOMIC_EXCHANGE, modify(Op.ATOMIC_EXCHANGE)),
            entry(Builtin.ATOMIC_COMPARE_EXCHANGE_WEAK, MemoryBuiltins::compareExchange),
            entry(Builtin.STORAGE_BARRIER, barrier(Synchronization.Barrier.STORAGE)),
            entry(Builtin.TEXTURE_BARRIER, barrier(Synchronization.Barrier.TEXTURE)),
            entry(Builtin.WORKGROUP_BARRIER, barrier(Synchronization.Barrier.WORKGROUP)),
            entry(Builtin.WORKGROUP_UNIFORM_LOAD, MemoryBuiltins::uniformLoad),
            entry(Builtin.ARRAY_LENGTH, call -> Places.arrayLength(call.emit(), call.place(0))),
            entry(Builtin.BUFFER_LENGTH, call -> BufferViews.length(call.emit(), buffer(call))),
            entry(Builtin.BUFFER_VIEW, MemoryBuiltins::view),
            entry(
                    Builtin.BUFFER_ARRAY_VIEW,
                    call -> BufferViews.limit(
                            call.emit(), view(call), call.emit().bitcast(call.value(2), U32))));

    private MemoryBuiltins() {}

    private static Lowering modify(Op op) {
        return modify(op, op);
    }

    private static Lowering modify(Op signed, Op unsigned) {
        return call -> {
            Op op = call.type() == I32 ? signed : unsigned;
            return Discards.unlessDiscarded(
                    call.emit(),
                    call.type(),
                    () -> Synchronization.atomic(call.emit(), op, atomic(call), call.value(1)));
        };
    }

    private static Register atomicStore(Invocation call) {
        Discards.unlessDiscarded(
                call.emit(), () -> Synchronization.atomicStore(call.emit(), atomic(call), call.value(1)));
        return Register.NONE;
    }

    private static Register compareExchange(Invocation call) {
        Emitter emit = call.emit();
        Register expected = call.value(1);
        Register old = Discards.unlessDiscarded(
                emit,
                expected.type(),
                () -> Synchronization.atomic(emit, Op.ATOMIC_COMPARE_EXCHANGE, atomic(call), call.value(2), expected));
        return emit.construct(call.type(), List.of(old, binary(emit, EQUAL, old, expected)));
    }

    private static Lowering barrier(Synchronization.Barrier barrier) {
        return call -> {
            Synchronization.barrier(call.emit(), barrier);
            return Register.NONE;
        };
    }

    /// Nobody writes between the two barriers, so an atomic needs no atomic load either.
    private static Register uniformLoad(Invocation call) {
        Synchronization.barrier(call.emit(), Synchronization.Barrier.WORKGROUP);
        Register value = Memory.load(call.emit(), call.place(0));
        Synchronization.barrier(call.emit(), Synchronization.Barrier.WORKGROUP);
        return new Register(value.id(), call.type());
    }

    /// An offset is rounded down to the alignment of the viewed type.
    private static Place.View view(Invocation call) {
        Emitter emit = call.emit();
        Type viewed = Types.stored(call.type());
        Register offset = binary(emit, AND, emit.bitcast(call.value(1), U32), emit.u32(-viewed.align() & 0xffffffffL));
        return BufferViews.advance(emit, buffer(call), offset, viewed);
    }

    private static Place.Chain atomic(Invocation call) {
        return (Place.Chain) call.place(0);
    }

    private static Place.View buffer(Invocation call) {
        return (Place.View) call.place(0);
    }
}
