package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.spirv.binary.ShaderLimitException;

/// What a function costs a driver, which inlines every call and splits every value into scalars.
///
/// A few lines of WGSL can double either figure with each line, and a driver that is given the result hangs or
/// overflows its stack. So the figures are added up while writing, and a shader past a limit is refused.
public final class Footprint {
    public static final long MAX_OPERATIONS = 1 << 20;
    public static final long MAX_ARRAY_SCALARS = 1 << 17;
    /// SPIR-V's own limit for one function.
    public static final int MAX_DEPTH = 1023;

    private long operations;
    private long arrayScalars;
    private int depth;

    /// Adds a call of a function with that footprint from within `nesting` selections and loops.
    public void inline(Footprint callee, int nesting) {
        addOperations(callee.operations);
        addArrayScalars(callee.arrayScalars);
        reach(nesting + 1 + callee.depth);
    }

    /// Adds memory that each invocation has for itself, and that a driver cannot keep in registers.
    public void addArrayScalars(long count) {
        arrayScalars += count;
        if (arrayScalars > MAX_ARRAY_SCALARS) {
            throw new ShaderLimitException("scalars in private and function arrays", MAX_ARRAY_SCALARS);
        }
    }

    void addOperations(long count) {
        operations += count;
        if (operations > MAX_OPERATIONS) {
            throw new ShaderLimitException("scalar operations once calls are inlined", MAX_OPERATIONS);
        }
    }

    void reach(int nesting) {
        depth = Math.max(depth, nesting);
        if (depth > MAX_DEPTH) {
            throw new ShaderLimitException("nested calls, branches and loops", MAX_DEPTH);
        }
    }
}
