package bundlescope.wgsl.builtins;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.AtomicType;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ResultStructs;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VoidType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The overloads of the builtin functions on memory: atomics, barriers and lengths. A pointer decides their types.
public final class MemoryOverloads {
    private MemoryOverloads() {}

    public static boolean covers(Builtin builtin) {
        return builtin.isAtomic()
                || builtin.isBarrier()
                || builtin == Builtin.ARRAY_LENGTH
                || builtin == Builtin.BUFFER_LENGTH;
    }

    public static Signature resolve(Builtin builtin, List<Expr> arguments, Span span) {
        Signature signature;
        if (builtin.isBarrier() && builtin != Builtin.WORKGROUP_UNIFORM_LOAD) {
            signature = new Signature(List.of(), VoidType.VOID);
        } else {
            signature = !arguments.isEmpty() && arguments.getFirst().type() instanceof PointerType pointer
                    ? signature(builtin, pointer)
                    : null;
        }
        if (signature == null || !signature.accepts(arguments)) {
            throw OverloadTable.mismatch(builtin.spelling(), arguments, expectation(builtin), span);
        }
        return signature;
    }

    private static @Nullable Signature signature(Builtin builtin, PointerType pointer) {
        Type store = pointer.store();
        if (builtin.isAtomic()) {
            return store instanceof AtomicType(ScalarType element)
                            && pointer.access().canWrite()
                    ? atomic(builtin, pointer, element)
                    : null;
        }
        Type loaded = store instanceof AtomicType(ScalarType element) ? element : store;
        boolean fits = switch (builtin) {
            case ARRAY_LENGTH -> store instanceof ArrayType array && array.isRuntimeSized();
            case BUFFER_LENGTH -> store instanceof BufferType;
            default ->
                pointer.space() == AddressSpace.WORKGROUP && Traits.of(loaded).constructible();
        };
        return fits ? new Signature(List.of(pointer), builtin.isBarrier() ? loaded : ScalarType.U32) : null;
    }

    private static Signature atomic(Builtin builtin, PointerType pointer, ScalarType element) {
        return switch (builtin) {
            case ATOMIC_LOAD -> new Signature(List.of(pointer), element);
            case ATOMIC_STORE -> new Signature(List.of(pointer, element), VoidType.VOID);
            case ATOMIC_COMPARE_EXCHANGE_WEAK ->
                new Signature(List.of(pointer, element, element), ResultStructs.compareExchange(element));
            default -> new Signature(List.of(pointer, element), element);
        };
    }

    private static String expectation(Builtin builtin) {
        return switch (builtin) {
            case ARRAY_LENGTH -> "a pointer to a runtime-sized array";
            case BUFFER_LENGTH -> "a pointer to a buffer";
            case WORKGROUP_UNIFORM_LOAD ->
                "a pointer to an atomic or a constructible type in the workgroup address space";
            case ATOMIC_LOAD -> "a pointer to an atomic";
            case ATOMIC_COMPARE_EXCHANGE_WEAK -> "a pointer to an atomic and two values of its type";
            default -> builtin.isAtomic() ? "a pointer to an atomic and a value of its type" : "no arguments";
        };
    }
}
