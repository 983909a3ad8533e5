package bundlescope.wgsl.spirv.builtin;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.spirv.emit.Operand;
import bundlescope.wgsl.tree.Builtin;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/// Writes a call of any builtin function but those on textures, which [TextureCalls] writes.
public final class Builtins {
    private static final Map<Builtin, Lowering> TABLE = new EnumMap<>(Builtin.class);

    static {
        Stream.of(
                        NumericBuiltins.TABLE,
                        BitBuiltins.TABLE,
                        PackingBuiltins.TABLE,
                        DerivativeBuiltins.TABLE,
                        MemoryBuiltins.TABLE)
                .forEach(TABLE::putAll);
    }

    private Builtins() {}

    public static Operand write(Builtin builtin, Invocation call) {
        return requireNonNull(TABLE.get(builtin), builtin::spelling).write(call);
    }
}
