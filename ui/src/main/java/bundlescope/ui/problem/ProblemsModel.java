package bundlescope.ui.problem;

import bundlescope.debugger.engine.Request;
import bundlescope.debugger.problem.Problem;
import bundlescope.debugger.problem.Problems;
import bundlescope.debugger.problem.QuickFix;
import bundlescope.debugger.problem.QuickFixes;
import bundlescope.debugger.trace.Trace;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.RunError;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.trace.Traced;
import bundlescope.ui.trace.Tracing;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/// The document's problems as rows, the one whose details are shown, and its fix.
public final class ProblemsModel {
    /// A problem in the list.
    ///
    /// @param head the problem that it is folded under, if any
    record Row(Problem problem, @Nullable Problem head) {}

    /// What stays of a problem from one trace to the next.
    private record Key(Pointer at, String rule) {
        Key(Problem problem) {
            this(problem.at().at(), problem.rule());
        }
    }

    private final Workspace workspace;
    private final Tracing tracing;
    private final Worker worker = new Worker();
    private final Set<Key> unfolded = new HashSet<>();
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<@Nullable Problem> shown = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable QuickFix> fix = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper current = new ReadOnlyBooleanWrapper();
    private final BooleanProperty seen = new SimpleBooleanProperty();
    private @Nullable Trace trace;
    private @Nullable Request<?> fixing;

    private ProblemsModel(Workspace workspace) {
        this.workspace = workspace;
        tracing = Tracing.of(workspace);
        tracing.currentProperty().subscribe((_, _) -> gather());
        workspace.playback().errorsProperty().subscribe((_, _) -> gather());
        workspace.playback().failureProperty().subscribe((_, _) -> gather());
        workspace.document().openingsProperty().subscribe((_, _) -> {
            unfolded.clear();
            list(List.of());
        });
        workspace.selection().stepProperty().subscribe((_, _) -> atSelection().ifPresent(this::reveal));
        seen.subscribe((_, _) -> seekFix());
        workspace.onClose(() -> {
            current.set(false);
            seekFix();
        });
        gather();
    }

    public static ProblemsModel of(Workspace workspace) {
        return workspace.shared(ProblemsModel.class, ProblemsModel::new);
    }

    /// Errors first. What follows from one, or repeats it, is folded in.
    public ReadOnlyObjectProperty<List<Problem>> problemsProperty() {
        return problems.getReadOnlyProperty();
    }

    /// Whether the problems answer to every change so far.
    public ReadOnlyBooleanProperty currentProperty() {
        return current.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<List<Row>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable Problem> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /// The fix for the problem that is shown, once a trace of the fixed scene has proved it.
    ReadOnlyObjectProperty<@Nullable QuickFix> fixProperty() {
        return fix.getReadOnlyProperty();
    }

    /// Fixes are only sought while the user can see the pane.
    BooleanProperty seenProperty() {
        return seen;
    }

    /// The scene that the problems' steps are in.
    Scene scene() {
        return trace == null ? workspace.document().scene() : trace.scene();
    }

    /// The step that opened the error scope that caught an error.
    Optional<Address> scopeOf(RunError error) {
        Trace known = trace;
        Integer scope = error.diagnostic().scope();
        return known == null || scope == null
                ? Optional.empty()
                : Optional.of(new Address(error.frame(), known.pointerOf(scope), List.of()));
    }

    /// Shows a problem and selects its step.
    void choose(Problem problem) {
        reveal(problem);
        Address step = problem.follows() ? problem.at() : problem.culprit();
        if (!step.at().isRoot()) {
            workspace.selection().select(SelectedStep.of(step));
        }
    }

    /// Chooses the next problem, or the one before, in a direction of 1 or -1.
    void move(int direction) {
        List<Problem> all = problems.get();
        Problem now = shown.get();
        if (now != null) {
            int index = all.indexOf(headOf(now));
            choose(all.get(Math.floorMod(isAtSelection(now) ? index + direction : index, all.size())));
        }
    }

    void applyFix() {
        QuickFix ready = fix.get();
        if (ready != null) {
            workspace.document().edit(ready.title(), _ -> ready.edit().scene());
            workspace.selection().select(ready.edit().selection().getFirst());
        }
    }

    boolean isFolded(Problem head) {
        return !unfolded.contains(new Key(head));
    }

    void setFolded(Problem head, boolean fold) {
        if (fold ? unfolded.remove(new Key(head)) : unfolded.add(new Key(head))) {
            refold();
            Problem now = shown.get();
            if (fold && now != null && head.folded().contains(now)) {
                reveal(head);
            }
        }
    }

    private void gather() {
        current.set(false);
        seekFix();
        if (!tracing.currentProperty().get()) {
            worker.cancel();
            return;
        }
        Traced traced = tracing.traced();
        List<RunError> played = workspace.playback().errorsProperty().get();
        SceneException failure = workspace.playback().failureProperty().get();
        worker.compute(
                traced != null,
                () -> Stream.concat(
                                Stream.ofNullable(failure).map(Problems::of),
                                traced == null
                                        ? Stream.empty()
                                        : Problems.of(traced.trace(), traced.findings(), played).stream())
                        .toList(),
                found -> {
                    trace = traced == null ? null : traced.trace();
                    list(found);
                    current.set(true);
                    seekFix();
                });
    }

    private void list(List<Problem> found) {
        Problem before = shown.get();
        problems.set(found);
        refold();
        shown.set(rows.get().stream()
                .map(Row::problem)
                .filter(problem -> before != null && new Key(before).equals(new Key(problem)))
                .findFirst()
                .or(() -> found.stream().findFirst())
                .orElse(null));
    }

    private void refold() {
        List<Row> open = new ArrayList<>();
        for (Problem head : problems.get()) {
            open.add(new Row(head, null));
            if (!isFolded(head)) {
                head.folded().forEach(problem -> open.add(new Row(problem, head)));
            }
        }
        rows.set(open);
    }

    /// The problem that the selected step has most to do with. The one that is shown keeps its place if it can.
    private Optional<Problem> atSelection() {
        return Stream.of(
                        Stream.ofNullable(shown.get()),
                        problems.get().stream(),
                        problems.get().stream().flatMap(head -> head.folded().stream()))
                .flatMap(Function.identity())
                .filter(this::isAtSelection)
                .findFirst();
    }

    private boolean isAtSelection(Problem problem) {
        return workspace
                .selection()
                .pointer()
                .filter(at -> at.equals(problem.at().at())
                        || (problem.related() instanceof Problem.Related related
                                && at.equals(related.step().at())))
                .isPresent();
    }

    private Problem headOf(Problem problem) {
        return problems.get().stream()
                .filter(head -> head.folded().contains(problem))
                .findFirst()
                .orElse(problem);
    }

    private void reveal(Problem problem) {
        if (!problem.equals(shown.get())) {
            if (!problems.get().contains(problem)) {
                setFolded(headOf(problem), false);
            }
            shown.set(problem);
            seekFix();
        }
    }

    private void seekFix() {
        fix.set(null);
        if (fixing != null) {
            fixing.cancel();
        }
        Trace known = trace;
        Problem problem = shown.get();
        if (seen.get()
                && current.get()
                && known != null
                && problem != null
                && (problem.follows() ? headOf(problem) : problem).error() instanceof RunError error) {
            fixing = Jobs.unseen(
                    "fix",
                    progress -> QuickFixes.find(known, error, progress::isCancelled),
                    found -> fix.set(found.orElse(null)));
        }
    }
}
