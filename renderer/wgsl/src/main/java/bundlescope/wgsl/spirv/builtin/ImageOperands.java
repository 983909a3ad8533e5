package bundlescope.wgsl.spirv.builtin;

import bundlescope.wgsl.spirv.binary.Words;
import bundlescope.wgsl.spirv.emit.Register;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/// The optional operands of an image instruction: a mask, and then their values in the order of its bits.
final class ImageOperands {
    /// In the order of the bits, from the lowest.
    enum Kind {
        BIAS(0x1),
        LOD(0x2),
        GRAD(0x4),
        CONST_OFFSET(0x8),
        SAMPLE(0x40);

        private final int bit;

        Kind(int bit) {
            this.bit = bit;
        }
    }

    private final Map<Kind, List<Register>> values = new EnumMap<>(Kind.class);

    ImageOperands with(Kind kind, Register... operands) {
        values.put(kind, List.of(operands));
        return this;
    }

    /// All operands of an instruction: `required`, then these.
    int[] after(Register... required) {
        int[] words = Register.ids(Arrays.asList(required));
        if (!values.isEmpty()) {
            words = Words.join(
                    words, values.keySet().stream().mapToInt(kind -> kind.bit).sum());
        }
        for (List<Register> operands : values.values()) {
            words = Words.join(words, Register.ids(operands));
        }
        return words;
    }
}
