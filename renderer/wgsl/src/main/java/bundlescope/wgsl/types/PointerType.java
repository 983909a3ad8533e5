package bundlescope.wgsl.types;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.source.Words;

/// `ptr<space, store, access>`.
public record PointerType(AddressSpace space, Type store, Access access) implements Type {
    public ReferenceType reference() {
        return new ReferenceType(space, store, access);
    }

    @Override
    public String toString() {
        return "ptr<" + Words.of(space) + ", " + store + ", " + Words.of(access) + ">";
    }
}
