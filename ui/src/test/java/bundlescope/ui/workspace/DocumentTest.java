package bundlescope.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private final Selection selection = new Selection();
    private final Document document = new Document(selection);

    private static UnaryOperator<Scene> title(String title) {
        return scene -> new Scene(scene.json().with("title", title));
    }

    @Property(tries = 100, seed = "1")
    void anyEditsUndoneGiveTheFirstSceneAndRedoneTheLast(@ForAll List<@IntRange(max = 5) Integer> moves) {
        var edited = new Document(new Selection());
        for (int move : moves) {
            switch (move) {
                case 0 -> edited.undo();
                case 1 -> edited.redo();
                default -> edited.edit("Retitle", move > 3 ? "typing" : null, title("title " + move));
            }
        }
        moves.forEach(_ -> edited.redo());
        Scene last = edited.scene();

        moves.forEach(_ -> edited.undo());
        assertThat(edited.scene()).isSameAs(Scene.EMPTY);
        assertThat(edited.dirty().get()).isFalse();
        moves.forEach(_ -> edited.redo());
        assertThat(edited.scene()).isSameAs(last);
    }

    @Test
    void editsWithOneKeyAreUndoneTogetherButNotAcrossASave() {
        document.edit("Type", "title", title("a"));
        document.edit("Type", "title", title("ab"));
        document.markSaved(document.scene(), Path.of("scene.json"));
        document.edit("Type", "title", title("abc"));

        document.undo();
        assertThat(document.scene().title()).isEqualTo("ab");
        assertThat(document.dirty().get()).isFalse();
        document.undo();
        assertThat(document.scene()).isSameAs(Scene.EMPTY);
        assertThat(document.dirty().get()).isTrue();
    }

    @Test
    void brokenTextIsUnsavedWork() {
        document.brokenTextProperty().set(new Document.BrokenText("{", "cut off"));

        assertThat(document.dirty().get()).isTrue();
    }

    @Test
    void aDeletedStepIsDeselectedAndUndoSelectsItAgain() {
        Pointer step = Scene.FRAME.child(0);
        document.edit(
                "Insert", scene -> scene.insert(step, JsonObject.EMPTY.with("call", "queue.onSubmittedWorkDone")));
        selection.select(step);

        document.edit("Delete", scene -> scene.remove(step));
        assertThat(selection.pointer()).isEmpty();
        document.undo();
        assertThat(selection.pointer()).contains(step);
    }
}
