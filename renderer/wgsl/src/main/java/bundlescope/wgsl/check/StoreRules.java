package bundlescope.wgsl.check;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.BufferType;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import org.jspecify.annotations.Nullable;

/// What each address space can hold.
final class StoreRules {
    private StoreRules() {}

    static void checkVariable(ReferenceType variable, Span span) {
        AddressSpace space = variable.space();
        check(variable, space == AddressSpace.STORAGE, span);
        if (space == AddressSpace.FUNCTION || space == AddressSpace.PRIVATE) {
            StoreRules.checkValueSize(variable.store(), span);
        }
    }

    /// A view of a buffer can have a runtime size wherever a buffer can be.
    static void checkPointer(PointerType pointer, Span span) {
        check(pointer.reference(), holdsBuffers(pointer.space()), span);
    }

    /// Keeps what each invocation holds by itself within reason.
    static void checkValueSize(Type type, Span span) {
        Limit.ARRAY_ELEMENTS.check(Traits.of(type).longestArray(), span);
        Limit.VALUE_SCALARS.check(Traits.of(type).scalars(), span);
    }

    private static void check(ReferenceType memory, boolean runtimeSizeAllowed, Span span) {
        String fault = fault(memory, runtimeSizeAllowed);
        if (fault != null) {
            throw new CompileError(
                    span,
                    "'" + memory.store() + "' cannot be in the " + Words.of(memory.space()) + " address space: "
                            + fault);
        }
        if (memory.space() != AddressSpace.STORAGE) {
            Limit.ARRAY_ELEMENTS.check(Traits.of(memory.store()).longestArray(), span);
        }
    }

    private static @Nullable String fault(ReferenceType memory, boolean runtimeSizeAllowed) {
        AddressSpace space = memory.space();
        Traits traits = Traits.of(memory.store());
        if (Types.isHandle(memory.store())) {
            return "a texture or a sampler is declared in the module, with no address space";
        }
        if (memory.store() instanceof BufferType ? !holdsBuffers(space) : !traits.plain()) {
            return "expected a scalar, vector, matrix, atomic, array or structure";
        }
        if (space.isHostVisible() && !traits.hostShareable()) {
            return "expected a host-shareable type, which holds no bool";
        }
        if (traits.hasAtomic()
                && space != AddressSpace.WORKGROUP
                && !(space == AddressSpace.STORAGE && memory.access().canWrite())) {
            return "atomics need <workgroup> or <storage, read_write>";
        }
        if (!traits.fixedFootprint() && !runtimeSizeAllowed) {
            return "a runtime size needs the storage address space";
        }
        if (traits.fixedFootprint() && !traits.creationFixedFootprint() && space != AddressSpace.WORKGROUP) {
            return "a size that depends on an override needs the workgroup address space";
        }
        return space == AddressSpace.IMMEDIATE && traits.hasArray() ? "expected a type that holds no array" : null;
    }

    private static boolean holdsBuffers(AddressSpace space) {
        return space == AddressSpace.STORAGE || space == AddressSpace.UNIFORM || space == AddressSpace.WORKGROUP;
    }
}
