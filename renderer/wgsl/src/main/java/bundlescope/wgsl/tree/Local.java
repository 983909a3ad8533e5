package bundlescope.wgsl.tree;

import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.Type;

/// A `let` or a parameter. Compares by identity.
public final class Local implements Named {
    private final String name;
    private final Type type;
    private final Io io;

    public Local(String name, Type type, Io io) {
        this.name = name;
        this.type = type;
        this.io = io;
    }

    @Override
    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    /// [Io#NONE] except on a parameter of an entry point.
    public Io io() {
        return io;
    }
}
