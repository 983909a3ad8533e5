package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.spirv.binary.Capability;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.Type;
import java.util.function.Supplier;

/// `discard`, which makes an invocation a helper: it runs on, so that derivatives stay defined, but has no effects.
///
/// On a device that cannot demote an invocation, `discard` sets a flag, every write that others could see tests the
/// flag, and the entry point kills the invocation at its end. Drivers fold the tests away if nothing sets the flag.
public final class Discards {
    private Discards() {}

    public static void discard(Emitter emit) {
        Place flag = emit.scope().discarded();
        if (flag == null) {
            emit.module().require(Capability.DEMOTE_TO_HELPER_INVOCATION);
            emit.code().add(Op.DEMOTE_TO_HELPER_INVOCATION);
        } else {
            Memory.store(emit, flag, emit.scope().constant(new Value.Bool(true)));
        }
    }

    /// Runs a write to a buffer or a texture.
    public static void unlessDiscarded(Emitter emit, Runnable write) {
        Place flag = emit.scope().discarded();
        if (flag == null) {
            write.run();
        } else {
            emit.when(isLive(emit, flag), write);
        }
    }

    /// Runs a write that has a result, which is zero in a helper.
    public static Register unlessDiscarded(Emitter emit, Type type, Supplier<Register> write) {
        Place flag = emit.scope().discarded();
        return flag == null ? write.get() : emit.whenOrElse(isLive(emit, flag), write, emit.zero(type));
    }

    /// The last thing that an entry point does.
    public static void killIfDiscarded(Emitter emit) {
        Place flag = emit.scope().discarded();
        if (flag != null) {
            emit.when(Memory.load(emit, flag), () -> emit.code().end(Op.KILL));
        }
    }

    private static Register isLive(Emitter emit, Place flag) {
        return Operators.unary(emit, UnaryOp.NOT, Memory.load(emit, flag));
    }
}
