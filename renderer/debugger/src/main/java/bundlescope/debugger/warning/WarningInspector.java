package bundlescope.debugger.warning;

import bundlescope.debugger.trace.Tracer;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.check.Inspector;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/// Gives a check its warnings, from a trace of as many frames as the check ran. The checked run is not touched, so
/// the warnings are the same in every mode.
public final class WarningInspector implements Inspector {
    /// Every warning is about one of these calls, so a scene without them needs no trace.
    private static final Set<String> TELLING = Set.of(
            "createRenderBundleEncoder",
            "writeBuffer",
            "writeTexture",
            "mapAsync",
            "beginRenderPass",
            "dispatchWorkgroups",
            "dispatchWorkgroupsIndirect");

    private final BooleanSupplier cancelled;
    private Supplier<List<Warning>> warnings = List::of;

    public WarningInspector() {
        this(() -> false);
    }

    public WarningInspector(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    @Override
    public Run open(Program program, Adapter adapter, Mode mode) {
        Run run = Run.open(program, adapter, mode);
        if (program.scene().activeCalls().map(Step.Call::method).anyMatch(TELLING::contains)) {
            warnings = () -> WarningRule.findAll(Tracer.trace(program, adapter, run.nextFrame(), cancelled)).stream()
                    .map(Finding::toWarning)
                    .toList();
        }
        return run;
    }

    @Override
    public List<Warning> warnings() {
        return warnings.get();
    }
}
