package bundlescope.wgsl.tree;

/// The earliest time at which an expression can be evaluated.
public enum Phase {
    CONST,
    OVERRIDE,
    RUNTIME;

    public Phase later(Phase other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
