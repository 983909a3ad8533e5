package bundlescope.wgsl.types;

import bundlescope.wgsl.reflect.Access;

/// Where a variable lives. `HANDLE` holds textures and samplers, and cannot be written in source.
public enum AddressSpace {
    FUNCTION,
    PRIVATE,
    WORKGROUP,
    UNIFORM,
    STORAGE,
    IMMEDIATE,
    HANDLE;

    public Access defaultAccess() {
        return this == FUNCTION || this == PRIVATE || this == WORKGROUP ? Access.READ_WRITE : Access.READ;
    }

    /// Whether the host supplies the bytes, so that their layout is part of the interface.
    public boolean isHostVisible() {
        return this == UNIFORM || this == STORAGE || this == IMMEDIATE;
    }
}
