package bundlescope.wgsl.tree;

import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.Type;
import java.util.List;

/// A function of the module. Compares by identity.
public final class UserFunction {
    private final String name;
    private final List<Local> parameters;
    private final Type result;
    private final Io resultIo;
    private final Stmt.Block body;

    public UserFunction(String name, List<Local> parameters, Type result, Io resultIo, Stmt.Block body) {
        this.name = name;
        this.parameters = List.copyOf(parameters);
        this.result = result;
        this.resultIo = resultIo;
        this.body = body;
    }

    public String name() {
        return name;
    }

    public List<Local> parameters() {
        return parameters;
    }

    /// [VoidType#VOID] if it returns nothing.
    public Type result() {
        return result;
    }

    /// [Io#NONE] unless it is an entry point whose result is not a structure.
    public Io resultIo() {
        return resultIo;
    }

    public Stmt.Block body() {
        return body;
    }
}
