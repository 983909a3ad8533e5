package bundlescope.wgsl;

import bundlescope.wgsl.reflect.EntryPoint;
import java.util.List;
import java.util.Map;

/// A valid WGSL module. Immutable, so any thread may use it.
public final class Shader {
    private final String source;
    private final List<EntryPoint> entryPoints;

    Shader(String source, List<EntryPoint> entryPoints) {
        this.source = source;
        this.entryPoints = List.copyOf(entryPoints);
    }

    public String source() {
        return source;
    }

    public List<EntryPoint> entryPoints() {
        return entryPoints;
    }

    /// Fixes the overrides of one entry point, as creating a pipeline does.
    public Program specialize(EntryPoint entryPoint, Map<String, Double> constants) throws SpecializationException {
        throw new SpecializationException("cannot specialize " + entryPoint.name() + " with " + constants);
    }
}
