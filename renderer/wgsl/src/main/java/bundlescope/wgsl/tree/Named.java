package bundlescope.wgsl.tree;

/// What a name in a function can stand for at run time.
public sealed interface Named permits Variable, Local {
    String name();
}
