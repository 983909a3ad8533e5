package bundlescope.webgpu.usage;

import bundlescope.webgpu.type.FlagNames;
import java.util.List;

/// The ways in which a command uses a resource, as bits.
public final class Access {
    public static final int INDEX = 1;
    public static final int VERTEX = 1 << 1;
    public static final int INDIRECT = 1 << 2;
    public static final int UNIFORM = 1 << 3;
    public static final int SAMPLED = 1 << 4;
    public static final int STORAGE_READ = 1 << 5;
    /// Storage that may be written, and read.
    public static final int STORAGE_WRITE = 1 << 6;
    /// An attachment that is not read-only, or a resolve target.
    public static final int ATTACHMENT = 1 << 7;
    public static final int ATTACHMENT_READ = 1 << 8;
    /// Goes with [#STORAGE_WRITE] on a write-only storage texture, which browsers keep apart from a read-write one.
    public static final int WRITE_ONLY = 1 << 9;

    public static final int WRITES = STORAGE_WRITE | ATTACHMENT;

    public static final FlagNames NAMES = new FlagNames(List.of(
            "index buffer",
            "vertex buffer",
            "indirect arguments",
            "uniform buffer",
            "sampled texture",
            "read-only storage",
            "writable storage",
            "attachment",
            "read-only attachment",
            "write-only"));

    private Access() {}

    /// Uses can share a scope if none writes, or if all are the same.
    static boolean isCompatible(int access) {
        return (access & WRITES) == 0 || Integer.bitCount(access) == 1;
    }
}
