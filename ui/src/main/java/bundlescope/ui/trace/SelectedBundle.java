package bundlescope.ui.trace;

import static java.util.Objects.requireNonNullElse;

import bundlescope.debugger.bundle.BundleIndex;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.run.Address;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/// The bundle that the selected step begins, records, finishes or executes. Other steps leave the last one selected.
public final class SelectedBundle {
    /// A bundle of a trace.
    ///
    /// @param call the place among its calls of the selected step; negative if that is none of them
    public record Spot(Traced traced, TracedBundle bundle, int call) {}

    private final Workspace workspace;
    private final Tracing tracing;
    private final Worker worker = new Worker();
    private final ReadOnlyObjectWrapper<@Nullable Spot> spot = new ReadOnlyObjectWrapper<>();

    private SelectedBundle(Workspace workspace) {
        this.workspace = workspace;
        tracing = Tracing.of(workspace);
        workspace.selection().stepProperty().subscribe((_, _) -> follow());
        tracing.tracedProperty().subscribe(this::carryOver);
    }

    public static SelectedBundle of(Workspace workspace) {
        return workspace.shared(SelectedBundle.class, SelectedBundle::new);
    }

    public ReadOnlyObjectProperty<@Nullable Spot> spotProperty() {
        return spot.getReadOnlyProperty();
    }

    /// Selects a bundle of the present trace, and the step that finishes it.
    public void select(TracedBundle bundle) {
        if (tracing.traced() instanceof Traced traced) {
            spot.set(new Spot(traced, bundle, -1));
            workspace.selection().select(SelectedStep.of(traced.trace().addressOf(bundle.origin())));
        }
    }

    public void clear() {
        worker.cancel();
        spot.set(null);
    }

    /// After an edit, the bundle in the same place takes over. A scene's only bundle needs no choosing.
    private void carryOver(@Nullable Traced traced) {
        Spot before = spot.get();
        List<TracedBundle> all = traced == null ? List.of() : traced.trace().bundles();
        int number = before == null ? 0 : before.bundle().number();
        boolean kept = traced != null
                && number < all.size()
                && (before != null || traced.bundles().lineages().size() == 1);
        spot.set(traced != null && kept ? new Spot(traced, all.get(number), -1) : null);
        follow();
    }

    private void follow() {
        Traced traced = tracing.traced();
        SelectedStep step = workspace.selection().step();
        if (traced == null || step == null) {
            worker.cancel();
            return;
        }
        int frame = requireNonNullElse(step.frame(), workspace.playback().frame());
        Spot before = spot.get();
        worker.compute(true, () -> find(traced, step, frame, before), found -> found.ifPresent(spot::set));
    }

    private static Optional<Spot> find(Traced traced, SelectedStep step, int frame, @Nullable Spot before) {
        BundleIndex index = traced.bundles();
        var address = new Address(frame, step.at(), step.loops());
        Optional<TracedBundle> found;
        if (step.execution() instanceof SelectedStep.Execution run) {
            found = index.findExecuted(new Address(frame, run.call(), run.loops()), run.index());
        } else if (before != null
                && step.loops().isEmpty()
                && (step.frame() == null || before.bundle().isInPlay(frame))
                && index.ofStep(step.at()).contains(before.bundle())) {
            found = Optional.of(before.bundle());
        } else {
            found = index.find(address);
        }
        return found.map(bundle -> new Spot(traced, bundle, index.placeOf(bundle, address)));
    }
}
