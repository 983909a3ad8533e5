package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VoidType;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/// The result of an instruction, or a constant, with its WGSL type.
public record Register(int id, Type type) implements Operand {
    /// The result of a call that returns nothing.
    public static final Register NONE = new Register(0, VoidType.VOID);

    public static int[] ids(List<Register> registers) {
        int[] ids = new int[registers.size()];
        Arrays.setAll(ids, i -> registers.get(i).id());
        return ids;
    }

    /// The scalar type of a scalar, vector or matrix.
    public ScalarType scalar() {
        return Types.scalarOf(type);
    }

    @Override
    public Register mapRegisters(UnaryOperator<Register> mapper) {
        return mapper.apply(this);
    }
}
