package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.Words;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.AtomicType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VoidType;
import java.util.Arrays;

/// Barriers and atomic instructions, with the scopes and memory semantics of WGSL's memory model.
public final class Synchronization {
    private static final int DEVICE_SCOPE = 1;
    private static final int WORKGROUP_SCOPE = 2;
    private static final int RELAXED = 0;
    private static final int ACQUIRE_RELEASE = 0x8;

    /// The memory whose accesses a barrier orders.
    public enum Barrier {
        STORAGE(0x40),
        WORKGROUP(0x100),
        TEXTURE(0x800);

        private final int semantics;

        Barrier(int semantics) {
            this.semantics = semantics;
        }
    }

    private Synchronization() {}

    public static void barrier(Emitter emit, Barrier barrier) {
        int scope = emit.u32(WORKGROUP_SCOPE).id();
        emit.charge(VoidType.VOID);
        emit.code()
                .add(
                        Op.CONTROL_BARRIER,
                        scope,
                        scope,
                        emit.u32(ACQUIRE_RELEASE | barrier.semantics).id());
    }

    /// An atomic instruction that gives the integer's earlier value.
    public static Register atomic(Emitter emit, Op op, Place.Chain target, Register... values) {
        Type type = target.type() instanceof AtomicType atomic ? atomic.element() : target.type();
        int[] head = operands(emit, target);
        if (op == Op.ATOMIC_COMPARE_EXCHANGE) {
            head = Words.join(head, emit.u32(RELAXED).id());
        }
        return emit.raw(op, type, Words.join(head, Register.ids(Arrays.asList(values))));
    }

    public static void atomicStore(Emitter emit, Place.Chain target, Register value) {
        emit.code().add(Op.ATOMIC_STORE, Words.join(operands(emit, target), value.id()));
    }

    private static int[] operands(Emitter emit, Place.Chain target) {
        int scope = target.root().space() == AddressSpace.WORKGROUP ? WORKGROUP_SCOPE : DEVICE_SCOPE;
        return new int[] {
            Places.pointer(emit, target),
            emit.u32(scope).id(),
            emit.u32(RELAXED).id()
        };
    }
}
