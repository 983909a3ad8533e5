package bundlescope.wgsl;

import bundlescope.wgsl.check.CheckedModule;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.Type;
import java.util.List;
import java.util.Map;

/// A valid WGSL module. Immutable, so any thread may use it.
public final class Shader {
    /// WebGPU rounds each workgroup variable up to this many bytes.
    private static final int WORKGROUP_UNIT = 16;

    private final String source;
    private final CheckedModule module;
    private final List<EntryPoint> entryPoints;

    Shader(String source, CheckedModule module) {
        this.source = source;
        this.module = module;
        this.entryPoints = module.entryPoints();
    }

    public String source() {
        return source;
    }

    /// In the order of the source.
    public List<EntryPoint> entryPoints() {
        return entryPoints;
    }

    /// Fixes the overrides of one entry point, as creating a pipeline does.
    ///
    /// @param constants by the override's `@id` in decimal if it has one, otherwise by its name
    public Program specialize(EntryPoint entryPoint, Map<String, Double> constants) throws SpecializationException {
        try {
            CheckedModule.Linked linked = module.link(entryPoint, constants);
            long workgroupBytes = linked.globals().stream()
                    .filter(variable -> variable.space() == AddressSpace.WORKGROUP)
                    .mapToLong(variable -> Type.roundUp(variable.store().size(), WORKGROUP_UNIT))
                    .sum();
            return new Program(
                    this,
                    entryPoint,
                    Map.copyOf(constants),
                    linked.functions(),
                    linked.globals(),
                    linked.workgroupSize(),
                    workgroupBytes);
        } catch (CompileError error) {
            throw new SpecializationException(
                    error.getMessage() + " (line " + new Report(source).lineOf(error.span()) + ")");
        }
    }
}
