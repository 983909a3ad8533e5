package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.types.ScalarType.F16;

import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.binary.StorageClass;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.AddressSpace;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What all functions of a module share: its types, its constants, and what is left to the device.
public final class ModuleScope {
    private final ModuleBuilder module = new ModuleBuilder();
    private final TypeTable types = new TypeTable(module);
    // By identity: constants share parts, so comparing two can take time exponential in the source.
    private final IdentityHashMap<Value, Register> composites = new IdentityHashMap<>();
    private final Map<Register, Place.Chain> tables = new HashMap<>();
    private final Place.@Nullable Chain discarded;
    private final boolean deviceChecksBounds;

    /// @param emulatesDiscard whether `discard` sets a flag, for want of an instruction that does what WGSL asks
    /// @param deviceChecksBounds whether the device itself keeps accesses inside a binding
    public ModuleScope(boolean emulatesDiscard, boolean deviceChecksBounds) {
        this.deviceChecksBounds = deviceChecksBounds;
        discarded = emulatesDiscard ? privateVariable(constant(new Value.Bool(false))) : null;
    }

    public ModuleBuilder module() {
        return module;
    }

    public TypeTable types() {
        return types;
    }

    public boolean deviceChecksBounds() {
        return deviceChecksBounds;
    }

    public Register constant(Value value) {
        int type = types.of(value.type());
        int id = switch (value) {
            case Value.Bool(boolean truth) -> module.constant(truth ? Op.CONSTANT_TRUE : Op.CONSTANT_FALSE, type);
            case Value.Int integer -> module.constant(Op.CONSTANT, type, (int) integer.value());
            case Value.Real real -> module.constant(Op.CONSTANT, type, bits(real));
            case Value.Zero _ -> module.constant(Op.CONSTANT_NULL, type);
            case Value.Composite composite -> composite(composite, type).id();
        };
        return new Register(id, value.type());
    }

    /// The one variable that holds `constant`, since only memory can be indexed by a value.
    Place.Chain table(Register constant) {
        return tables.computeIfAbsent(constant, this::privateVariable);
    }

    /// The number of scalars in all tables.
    public long tableScalars() {
        return tables.keySet().stream()
                .mapToLong(constant -> types.scalarCount(constant.type()))
                .sum();
    }

    /// The flag that an emulated `discard` sets, or null if it is not emulated.
    Place.@Nullable Chain discarded() {
        return discarded;
    }

    private Place.Chain privateVariable(Register initializer) {
        int id = module.variable(StorageClass.PRIVATE, types.of(initializer.type()), initializer.id());
        return new Place.Chain(new Place.Root(id, AddressSpace.PRIVATE, initializer.type()));
    }

    private Register composite(Value.Composite value, int type) {
        Register known = composites.get(value);
        if (known == null) {
            int[] parts =
                    Register.ids(value.parts().stream().map(this::constant).toList());
            known = new Register(module.constant(Op.CONSTANT_COMPOSITE, type, parts), value.type());
            composites.put(value, known);
        }
        return known;
    }

    private static int bits(Value.Real real) {
        float number = (float) real.value();
        return real.type() == F16 ? Short.toUnsignedInt(Float.floatToFloat16(number)) : Float.floatToRawIntBits(number);
    }
}
