package bundlescope.ui.workspace;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/// The scene being edited, with its history. Scenes are immutable and share what an edit leaves alone, so the history
/// is a list of scenes, and "unchanged" is identity.
public final class Document {
    private static final int MOST_UNDOS = 1000;

    /// The scene on the other side of an edit, and what was selected there.
    private record Revision(
            String label, Scene scene, @Nullable SelectedStep selected) {}

    /// Text that is being typed and is not yet a scene.
    ///
    /// @param reason what is wrong with it
    public record BrokenText(String text, String reason) {}

    private final Selection selection;
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>(Scene.EMPTY);
    private final ReadOnlyObjectWrapper<Source> source = new ReadOnlyObjectWrapper<>(new Source.Untitled());
    private final ReadOnlyIntegerWrapper openings = new ReadOnlyIntegerWrapper();
    private final ReadOnlyStringWrapper undoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper redoLabel = new ReadOnlyStringWrapper("");
    private final ObjectProperty<@Nullable BrokenText> brokenText = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Scene> saved = new SimpleObjectProperty<>(Scene.EMPTY);
    private final BooleanBinding dirty = Bindings.createBooleanBinding(() -> scene.get() != saved.get(), scene, saved)
            .or(brokenText.isNotNull());
    private final Deque<Revision> undos = new ArrayDeque<>();
    private final Deque<Revision> redos = new ArrayDeque<>();
    private @Nullable Object lastMergeKey;

    Document(Selection selection) {
        this.selection = selection;
    }

    public Scene scene() {
        return scene.get();
    }

    /// Listen with `subscribe(Runnable)`: a change listener compares the old scene with the new, deeply.
    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    public Source source() {
        return source.get();
    }

    public ReadOnlyObjectProperty<Source> sourceProperty() {
        return source.getReadOnlyProperty();
    }

    public Optional<Path> file() {
        return source() instanceof Source.File(Path path) ? Optional.of(path) : Optional.empty();
    }

    /// A name for files made from the document: its own, without folder or extension.
    public String baseName() {
        return source().name().replaceAll("^.*/|\\.json$", "");
    }

    /// Counts the documents opened; 0 before the first. It changes just after the scene, so that a pane can tell
    /// another document from an edit.
    public ReadOnlyIntegerProperty openingsProperty() {
        return openings.getReadOnlyProperty();
    }

    /// Whether there is work that closing would lose.
    public BooleanBinding dirty() {
        return dirty;
    }

    /// Set by the JSON editor while its text is no scene. The picture is then marked as old, and the text counts as
    /// unsaved work. Any change of the scene clears it; recovery sets it, for the editor to show.
    public ObjectProperty<@Nullable BrokenText> brokenTextProperty() {
        return brokenText;
    }

    /// Replaces the document and forgets its history, without asking.
    public void open(Scene opened, Source from) {
        undos.clear();
        redos.clear();
        selection.clear();
        saved.set(opened);
        source.set(from);
        become(opened, null);
        openings.set(openings.get() + 1);
    }

    /// Like [#open], for a scene that exists nowhere else yet.
    public void openUnsaved(Scene opened, Source from) {
        open(opened, from);
        saved.set(null);
    }

    /// Notes that `written`, which need not be the present scene, is what the file now holds.
    public void markSaved(Scene written, Path file) {
        lastMergeKey = null;
        saved.set(written);
        source.set(new Source.File(file));
    }

    /// @param label what Undo will say, such as "Delete step"
    public void edit(String label, UnaryOperator<Scene> change) {
        edit(label, null, change);
    }

    /// An edit that joins the one before it, for Undo, if their keys are equal: typing, or dragging a slider.
    public void edit(String label, @Nullable Object mergeKey, UnaryOperator<Scene> change) {
        Scene changed = change.apply(scene());
        if (changed.equals(scene())) {
            brokenText.set(null);
            return;
        }
        if (mergeKey == null || !mergeKey.equals(lastMergeKey)) {
            undos.push(new Revision(label, scene(), selection.step()));
            if (undos.size() > MOST_UNDOS) {
                undos.removeLast();
            }
        }
        redos.clear();
        become(changed, mergeKey);
    }

    /// Makes the next edit a step of its own for Undo, whatever its key.
    public void endMerging() {
        lastMergeKey = null;
    }

    /// What Undo would take back; empty if nothing.
    public ReadOnlyStringProperty undoLabelProperty() {
        return undoLabel.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty redoLabelProperty() {
        return redoLabel.getReadOnlyProperty();
    }

    public void undo() {
        travel(undos, redos);
    }

    public void redo() {
        travel(redos, undos);
    }

    private void travel(Deque<Revision> from, Deque<Revision> to) {
        Revision revision = from.poll();
        if (revision != null) {
            to.push(new Revision(revision.label(), scene(), selection.step()));
            become(revision.scene(), null);
            selection.stepProperty().set(revision.selected());
        }
    }

    private void become(Scene next, @Nullable Object mergeKey) {
        lastMergeKey = mergeKey;
        undoLabel.set(undos.isEmpty() ? "" : undos.getFirst().label());
        redoLabel.set(redos.isEmpty() ? "" : redos.getFirst().label());
        scene.set(next);
        brokenText.set(null);
        // Reading the value makes the property valid again, so that the next change is announced too.
        Scene now = scene.get();
        SelectedStep selected = selection.step();
        if (selected != null && Step.isStep(selected.at()) && now.get(selected.at()) == null) {
            selection.stepProperty().set(null);
        }
    }
}
