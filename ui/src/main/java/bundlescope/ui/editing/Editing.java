package bundlescope.ui.editing;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Notice;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/// The document's outline, the steps that are selected, and the way to make an edit of them.
///
/// The window's selection is one step. The tree can select more around it, and any other pane that selects a step
/// makes it the only one again. In a large scene the outline and the edits are computed off the FX thread, so there
/// the outline may be a moment behind the document, and edits wait their turn.
public final class Editing {
    /// From this many steps, a walk over the scene is too long for the FX thread.
    private static final int LARGE_STEPS = 3_000;

    /// An edit of the selected steps.
    @FunctionalInterface
    public interface Change {
        Edit apply(Outline outline, List<Pointer> selected);
    }

    /// Work on the selected steps, perhaps on another thread. It returns what is left to do on the FX thread.
    @FunctionalInterface
    public interface Turn {
        Runnable take(Outline outline, List<Pointer> selected);
    }

    private record Request(String label, Supplier<Turn> turn) {}

    private final Workspace workspace;
    private final Document document;
    private final ReadOnlyObjectWrapper<Outline> outline = new ReadOnlyObjectWrapper<>(Outline.of(Scene.EMPTY));
    private final ReadOnlyObjectWrapper<List<Pointer>> selected = new ReadOnlyObjectWrapper<>(List.of());
    private final Worker outliner = new Worker();
    private final Worker editor = new Worker();
    private final Deque<Request> requests = new ArrayDeque<>();
    private boolean large;
    private boolean selecting;

    private Editing(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        document.sceneProperty().subscribe(this::followScene);
        workspace.selection().stepProperty().subscribe(this::followSelection);
        followScene();
        followSelection();
    }

    public static Editing of(Workspace workspace) {
        return workspace.shared(Editing.class, Editing::new);
    }

    public Workspace workspace() {
        return workspace;
    }

    public Outline outline() {
        return outline.get();
    }

    public ReadOnlyObjectProperty<Outline> outlineProperty() {
        return outline.getReadOnlyProperty();
    }

    /// Whether work that walks the whole scene belongs on another thread.
    public boolean isLarge() {
        return large;
    }

    public List<Pointer> selected() {
        return selected.get();
    }

    public ReadOnlyObjectProperty<List<Pointer>> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /// Selects several steps, of which the other panes see `lead`.
    public void select(List<Pointer> steps, Pointer lead) {
        selecting = true;
        try {
            if (workspace.selection().pointer().filter(lead::equals).isEmpty()) {
                workspace.selection().select(lead);
            }
        } finally {
            selecting = false;
        }
        selected.set(steps);
    }

    /// Makes an edit that Undo will call `label`, or tells the user why it cannot be made.
    public void apply(String label, Change change) {
        inTurn(label, () -> (outline, selected) -> {
            Edit edit = change.apply(outline, selected);
            return () -> commit(label, outline.scene(), edit);
        });
    }

    /// Does work once the edits before it are made.
    ///
    /// @param turn asked for only then, on the FX thread
    public void inTurn(String label, Supplier<Turn> turn) {
        requests.add(new Request(label, turn));
        if (requests.size() == 1) {
            applyFirst();
        }
    }

    /// Runs an action now, or after the edits that are still waiting.
    public void afterEdits(String label, Runnable action) {
        if (requests.isEmpty()) {
            action.run();
        } else {
            inTurn(label, () -> (_, _) -> action);
        }
    }

    public void explain(String label, EditDeclined declined) {
        Notice.Offer[] offers = Step.enclosing(declined.at()).stream()
                .filter(step -> !selected().equals(List.of(step)))
                .map(step -> new Notice.Offer(
                        "Show the step", () -> workspace.selection().select(step)))
                .toArray(Notice.Offer[]::new);
        workspace.notices().post(Tone.WARNING, label + " changed nothing", declined.getMessage(), offers);
    }

    private void applyFirst() {
        Request request = requests.getFirst();
        Scene scene = document.scene();
        Outline known = outline();
        List<Pointer> steps = selected();
        Turn turn = request.turn().get();
        Supplier<Runnable> work = () -> {
            try {
                return turn.take(isOf(known, scene) ? known : Outline.of(scene), steps);
            } catch (EditDeclined declined) {
                return () -> explain(request.label(), declined);
            } catch (RuntimeException bug) {
                return () -> Jobs.reportBug(bug);
            }
        };
        editor.compute(large, work, outcome -> {
            requests.removeFirst();
            boolean more = !requests.isEmpty();
            outcome.run();
            if (more) {
                applyFirst();
            }
        });
    }

    /// Ends a turn with an edit of the scene that it was given.
    public void commit(String label, Scene before, Edit edit) {
        if (!document.scene().equals(before)) {
            explain(label, new EditDeclined("The scene changed in the meantime. Try again."));
            return;
        }
        document.edit(label, _ -> edit.scene());
        if (!edit.selection().isEmpty()) {
            select(edit.selection(), edit.selection().getFirst());
        }
    }

    /// Whether the outline is that of the document as it stands.
    public boolean isCurrent() {
        return isOf(outline(), document.scene());
    }

    /// By identity, as comparing two large scenes is slow.
    private static boolean isOf(Outline outline, Scene scene) {
        return outline.scene() == scene;
    }

    private void followScene() {
        Scene scene = document.scene();
        large = count(scene.json().array("frame"), count(scene.json().array("setup"), 0)) >= LARGE_STEPS;
        outliner.compute(large, () -> Outline.of(scene), outline::set);
        followSelection();
    }

    private void followSelection() {
        List<Pointer> lead = workspace.selection().pointer().stream().toList();
        if (!selecting) {
            selected.set(lead);
        }
    }

    /// Counts on from `counted`, and stops once the scene is known to be large.
    private static int count(JsonArray steps, int counted) {
        int total = counted + steps.size();
        for (Json step : steps.items()) {
            if (total >= LARGE_STEPS) {
                break;
            }
            if (step instanceof JsonObject block && block.has("do")) {
                total = count(block.array("else"), count(block.array("do"), total));
            }
        }
        return total;
    }
}
