package bundlescope.wgsl.check;

import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.Interpolation;
import bundlescope.wgsl.reflect.ScalarKind;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.reflect.Varying;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Gathers the inputs, or the outputs, of an entry point and holds them to the rules of its stage.
final class StageInterface {
    private final Stage stage;
    private final boolean input;
    private final Set<BuiltinValue> builtins = EnumSet.noneOf(BuiltinValue.class);
    private final Map<Integer, Varying> varyings = new LinkedHashMap<>();

    StageInterface(Stage stage, boolean input) {
        this.stage = stage;
        this.input = input;
    }

    Set<BuiltinValue> builtins() {
        return Collections.unmodifiableSet(builtins);
    }

    List<Varying> varyings() {
        return List.copyOf(varyings.values());
    }

    /// Adds a parameter or the result, or each of its members.
    void add(String name, Type type, Io io, Span span) {
        if (type instanceof StructType struct) {
            struct.members().forEach(member -> addOne(member.name(), member.type(), member.io(), member.span()));
        } else {
            addOne(name, type, io, span);
        }
    }

    private void addOne(String name, Type type, Io io, Span span) {
        if (io.builtin() != null && io.location() == null) {
            addBuiltin(io.builtin(), span);
        } else if (io.location() != null && io.builtin() == null) {
            ScalarKind scalar = ScalarKind.valueOf(Types.scalarOf(type).name());
            addVarying(
                    new Varying(
                            name,
                            io.location(),
                            scalar,
                            (int) Types.partCount(type),
                            io.interpolation(),
                            io.sampling()),
                    type,
                    span);
        } else {
            throw new CompileError(
                    span,
                    "expected either @location or @builtin on '" + name + "', " + role()
                            + (io.isPresent() ? "" : ", such as " + example()));
        }
    }

    private void addBuiltin(BuiltinValue builtin, Span span) {
        BuiltinValues.Rule rule = BuiltinValues.ruleOf(builtin);
        String attribute = "@builtin(" + Words.of(builtin) + ")";
        if (!(input ? rule.inputOf() : rule.outputOf()).contains(stage)) {
            throw new CompileError(span, attribute + " cannot be " + role());
        }
        if (!builtins.add(builtin)) {
            throw new CompileError(span, attribute + " is twice " + role());
        }
    }

    private void addVarying(Varying varying, Type type, Span span) {
        if (stage == Stage.COMPUTE) {
            throw new CompileError(span, "a compute shader takes no @location");
        }
        boolean interpolated = input == (stage == Stage.FRAGMENT);
        if (interpolated && Types.scalarOf(type).isInteger() && varying.interpolation() != Interpolation.FLAT) {
            throw new CompileError(
                    span, "expected @interpolate(flat) on the integer '" + varying.name() + "', " + role());
        }
        if (varyings.put(varying.location(), varying) != null) {
            throw new CompileError(span, "@location(" + varying.location() + ") is twice " + role());
        }
    }

    private String example() {
        if (stage == Stage.COMPUTE) {
            return "@builtin(global_invocation_id)";
        }
        boolean needsPosition = stage == Stage.VERTEX && !input && !builtins.contains(BuiltinValue.POSITION);
        return needsPosition ? "@builtin(position)" : "@location(" + varyings.size() + ")";
    }

    private String role() {
        return (input ? "an input" : "an output") + " of the " + Words.of(stage) + " stage";
    }
}
