package bundlescope.ui.timeline;

import bundlescope.debugger.timeline.Event;
import bundlescope.debugger.timeline.Lane;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.trace.SelectedBundle;
import bundlescope.ui.trace.Traced;
import bundlescope.ui.trace.Tracing;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/// The lanes that are not folded away. They are worked out off the FX thread.
final class TimelineModel {
    /// With no more bundles than this, all start unfolded.
    private static final int FEW_BUNDLES = 4;

    /// A lane in the list.
    ///
    /// @param lineage the bundle, with its later selves, whose lane it is or stands under
    record Row(Trace trace, Lane lane, List<TracedBundle> lineage, Kind kind) {
        String title() {
            return trace.titleOf(lane.subject());
        }
    }

    enum Kind {
        FOLDED,
        UNFOLDED,
        HELD
    }

    private final Workspace workspace;
    private final Worker worker = new Worker();
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final Map<Integer, Boolean> unfolded = new HashMap<>();
    private Map<TracedBundle, Lane> lanes = new ConcurrentHashMap<>();
    private @Nullable Traced shown;

    TimelineModel(Workspace workspace) {
        this.workspace = workspace;
        workspace.document().openingsProperty().subscribe((_, _) -> unfolded.clear());
    }

    ReadOnlyObjectProperty<List<Row>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    /// Catches up with the trace. The pane calls it only while it is seen.
    void follow() {
        Traced traced = Tracing.of(workspace).traced();
        if (!Objects.equals(traced, shown)) {
            shown = traced;
            lanes = new ConcurrentHashMap<>();
            refold();
        }
    }

    void setFolded(Row row, boolean fold) {
        unfolded.put(row.lineage().getFirst().number(), !fold);
        refold();
    }

    /// Selects the step that made a row's bundle or object.
    void choose(Row row) {
        select(row, row.lane().subject().origin());
    }

    /// Selects the step of an event, and for a bundle's, the one of its selves that it happened to.
    void choose(Row row, Event event) {
        if (row.kind() != Kind.HELD) {
            SelectedBundle.of(workspace)
                    .select(row.lineage().stream()
                            .reduce((best, next) -> next.origin() <= event.origin() ? next : best)
                            .orElseThrow());
        }
        select(row, event.origin());
    }

    private void select(Row row, int origin) {
        workspace.selection().select(SelectedStep.of(row.trace().addressOf(origin)));
    }

    private void refold() {
        Traced traced = shown;
        Map<Integer, Boolean> choices = Map.copyOf(unfolded);
        Map<TracedBundle, Lane> known = lanes;
        worker.compute(
                traced != null, () -> traced == null ? List.<Row>of() : rowsOf(traced, choices, known), rows::set);
    }

    private static List<Row> rowsOf(Traced traced, Map<Integer, Boolean> unfolded, Map<TracedBundle, Lane> known) {
        Trace trace = traced.trace();
        List<List<TracedBundle>> lineages = traced.bundles().lineages();
        List<Row> all = new ArrayList<>();
        for (List<TracedBundle> lineage : lineages) {
            boolean open = unfolded.getOrDefault(lineage.getFirst().number(), lineages.size() <= FEW_BUNDLES);
            all.add(new Row(
                    trace,
                    known.computeIfAbsent(lineage.getFirst(), _ -> Lane.ofBundle(trace, lineage)),
                    lineage,
                    open ? Kind.UNFOLDED : Kind.FOLDED));
            if (open) {
                Lane.ofHoldings(trace, lineage).forEach(lane -> all.add(new Row(trace, lane, lineage, Kind.HELD)));
            }
        }
        return all;
    }
}
