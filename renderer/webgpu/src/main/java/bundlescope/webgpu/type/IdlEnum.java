package bundlescope.webgpu.type;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;

/// An enum whose constants stand for strings of the WebGPU IDL.
public interface IdlEnum {
    String name();

    /// The string in the IDL: `CLAMP_TO_EDGE` is `clamp-to-edge`, and `D2_ARRAY` is `2d-array`.
    default String idlName() {
        String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
        boolean isDimension = name.charAt(0) == 'd' && Character.isDigit(name.charAt(1));
        return isDimension ? name.charAt(1) + "d" + name.substring(2) : name;
    }

    static <E extends Enum<E> & IdlEnum> Optional<E> find(Class<E> type, String idlName) {
        return EnumSet.allOf(type).stream()
                .filter(value -> value.idlName().equals(idlName))
                .findFirst();
    }
}
