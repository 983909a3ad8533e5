package bundlescope.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.lesson.StepName;
import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import bundlescope.ui.frame.Side;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class LessonWindowTest extends WindowTest {
    private static final Pattern LINK = Pattern.compile("]\\((\\w+):([^)]+)\\)");

    private void awaitStatus(String status) {
        await(
                "the task to be " + status,
                () -> lookup("#task-status").<Label>query().getText().equals(status));
    }

    private void awaitLesson(String name) {
        await(name, () -> workspace.document().source().equals(new Source.Sample("lessons/" + name)));
        run(workspace.playback()::pause);
    }

    private void followLink(String words) {
        clickOn((Node) lookup(".md-link")
                .match((Text link) -> link.getText().equals(words))
                .query());
    }

    @Test
    void aLearnerDoesTwoLessonsAndFindsTheirWorkAndProgressAgain() {
        openSample("lessons/command-encoder");
        awaitStatus("0 of 2");
        followLink("the copy");
        push(KeyCode.ALT, KeyCode.DOWN);
        awaitStatus("done");
        Scene solved = get(workspace.document()::scene);
        followLink("copies");
        assertThat(get(workspace.selection()::pointer)).contains(Pointer.parse("/frame/14"));

        clickOn("#task-next");
        awaitLesson("compute-pass");
        awaitText("It gives 2, 4, 3, 4.");
        followLink("the dispatch");
        doubleClickOn((Node) lookup(".text-field")
                .match(node -> node instanceof TextField field && "2".equals(field.getText()))
                .query());
        write("4").push(KeyCode.ENTER);
        awaitStatus("done");

        closeWindow();
        openWindow(new Source.Sample("lessons/command-encoder"));
        await("the earlier work", () -> workspace.document().scene().equals(solved));
        assertThat(get(() -> Course.of(workspace).firstUndone()).map(SampleScene::name))
                .contains("lessons/first-bundle");
    }

    @Test
    void theHintAndTheSolutionHelpAndUndoTakesTheSolutionBack() {
        openSample("lessons/immediate-data");
        Scene start = get(workspace.document()::scene);
        awaitStatus("2 of 3");
        assertThat(get(() -> shell.dock(Side.RIGHT).openProperty().get())).isFalse();
        clickOn("#task-hint");
        awaitText("Move that step into the loop");

        clickOn("#task-solution");
        awaitStatus("done");
        chooseMenuItem("Undo");
        awaitStatus("2 of 3");
        assertThat(get(workspace.document()::scene)).isEqualTo(start);

        openSample("basics/triangle");
        assertThat(lookup("#lesson").tryQuery()).isEmpty();
        assertThat(get(() -> shell.dock(Side.RIGHT).openProperty().get())).isTrue();
    }

    @Test
    void everyLinkOfEverySampleLeadsSomewhere() {
        assertThat(workspace.samples().stream().flatMap(this::deadLinks)).isEmpty();
    }

    private Stream<String> deadLinks(SampleScene sample) {
        Scene scene = sample.loader().get();
        String task =
                sample.lesson().map(lesson -> lesson.task() + lesson.hint()).orElse("");
        return LINK.matcher(scene.notes() + task)
                .results()
                .filter(link -> switch (link.group(1)) {
                    case "call" -> new StepName(link.group(2)).findIn(scene).isEmpty();
                    case "pane" -> shell.pane(link.group(2)).isEmpty();
                    case "sample" -> workspace.sample(link.group(2)).isEmpty();
                    default -> true;
                })
                .map(link -> sample.name() + link.group());
    }
}
