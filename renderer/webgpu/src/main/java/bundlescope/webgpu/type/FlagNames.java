package bundlescope.webgpu.type;

import java.util.List;
import java.util.StringJoiner;

/// The names of a set of flags, from its lowest bit upwards.
public record FlagNames(List<String> names) {
    public long all() {
        return (1L << names.size()) - 1;
    }

    /// Flags as a scene writes them, such as `UNIFORM | COPY_DST`.
    public String describe(long flags) {
        var text = new StringJoiner(" | ").setEmptyValue("0");
        for (int bit = 0; bit < names.size(); bit++) {
            if ((flags >> bit & 1) != 0) {
                text.add(names.get(bit));
            }
        }
        if ((flags & ~all()) != 0) {
            text.add("0x" + Long.toHexString(flags & ~all()));
        }
        return text.toString();
    }
}
