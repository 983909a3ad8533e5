package bundlescope.scene.compile;

import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.machine.Machine;
import bundlescope.scene.machine.Value;
import java.lang.foreign.MemorySegment;

/// Compiled data: the bytes of a typed array, and its type. Bytes that vary are valid until the next data is made.
record Bytes(ElementType type, Value<MemorySegment> content) {
    MemorySegment get(Machine machine) {
        return content.get(machine);
    }
}
