package bundlescope.wgsl.types;

/// The type of a call that returns nothing.
public enum VoidType implements Type {
    VOID;

    @Override
    public String toString() {
        return "void";
    }
}
