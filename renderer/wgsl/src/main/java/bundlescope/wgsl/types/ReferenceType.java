package bundlescope.wgsl.types;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.source.Words;

/// The type of an expression that names memory.
public record ReferenceType(AddressSpace space, Type store, Access access) implements Type {
    public PointerType pointer() {
        return new PointerType(space, store, access);
    }

    /// A reference to a part of the same memory.
    public ReferenceType to(Type part) {
        return new ReferenceType(space, part, access);
    }

    @Override
    public String toString() {
        return "ref<" + Words.of(space) + ", " + store + ", " + Words.of(access) + ">";
    }
}
