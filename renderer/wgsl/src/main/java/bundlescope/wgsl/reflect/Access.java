package bundlescope.wgsl.reflect;

/// An access mode of memory or of a storage texture.
public enum Access {
    READ,
    WRITE,
    READ_WRITE;

    public boolean canRead() {
        return this != WRITE;
    }

    public boolean canWrite() {
        return this != READ;
    }
}
