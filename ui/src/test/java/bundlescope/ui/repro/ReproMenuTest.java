package bundlescope.ui.repro;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.capture.CaptureScript;
import bundlescope.scene.Expectation;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.theme.Theme;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.ui.workspace.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;

class ReproMenuTest extends WindowTest {
    private Path answerWith(String name) {
        Path file = folder.resolve(name);
        run(() -> shell.files().answerWith(file));
        return file;
    }

    private void openBrokenSample() {
        openSample("errors/color-format");
        await("the error", () -> !workspace.marks().list().isEmpty());
    }

    private void press(String button) {
        awaitText(button);
        run(() -> lookup(".modal-sheet .button").queryAllAs(Button.class).stream()
                .filter(candidate -> candidate.getText().equals(button))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    @Test
    void explainsCapturingAndSavesTheScript() throws Exception {
        Path script = answerWith("capture.js");
        chooseMenuItem("Capture a web page");
        awaitText("<script src=\"bundlescope-capture.js\" data-frames=\"10\"></script>");
        clickOn("Wait until I ask");
        awaitText("data-manual");
        screenshot("repro-capture");

        press("Save script…");

        awaitText("Saved capture.js");
        assertThat(Files.readString(script)).isEqualTo(CaptureScript.DEFAULT.text());
    }

    @Test
    void savesTheSelectedPixelAndThoseTyped() {
        openSample("basics/triangle");
        Path file = answerWith("repro.json");
        run(() -> workspace.selection().pixelProperty().set(new SelectedPixel(128, 128)));
        chooseMenuItem("Save as repro");
        TextField pixels = lookup(".modal-sheet .text-field").query();
        run(() -> pixels.appendText("; 999, 0"));
        awaitText("The picture has no pixel 999, 0.");
        run(() -> pixels.setText("128, 128; 0 0"));
        screenshot("repro-save");

        press("Save…");

        awaitText("Saved repro.json");
        assertThat(SceneFiles.read(file).expectations())
                .map(expectation -> ((Expectation.ShowsPixel) expectation).rgba())
                .containsExactly(
                        List.of(255, 102, 0, 255),
                        get(() -> workspace.playback().pictureProperty().get().rgba(0, 0)));
        assertThat(get(() -> workspace.document().dirty().get())).isFalse();
    }

    @Test
    void minimisesToANewFileAndOpensIt() {
        setTheme(Theme.LIGHT);
        openBrokenSample();
        long steps = get(() -> workspace.document().scene().allSteps().count());
        Path file = answerWith("small.json");
        chooseMenuItem("Minimise");
        awaitText("Error at encoder.finish");
        screenshot("repro-minimise");

        press("Minimise");
        awaitText("Minimised");
        screenshot("repro-minimised");
        press("Save and open…");

        await("the small scene", () -> workspace.document().file().equals(Optional.of(file)));
        Scene small = SceneFiles.read(file);
        assertThat(small.allSteps().count()).isLessThan(steps);
        assertThat(small.expectations())
                .hasOnlyElementsOfType(Expectation.RaisesError.class)
                .isNotEmpty();
    }

    @Test
    void minimisingCanBeCancelled() {
        openBrokenSample();
        chooseMenuItem("Minimise");
        // Work that holds the engine until it is cancelled keeps minimising from ending first.
        var busy = get(() -> workspace.engine().submit((_, progress) -> {
            while (!progress.isCancelled()) {
                LockSupport.parkNanos(1_000_000);
            }
            return "done";
        }));
        press("Minimise");
        awaitText("Running the scene from its start");
        screenshot("repro-minimising");

        press("Cancel");
        busy.cancel();

        await("the job to end", () -> workspace.jobs().running().isEmpty());
        assertThat(lookup(".modal-sheet").queryAll()).isEmpty();
    }

    @Test
    void saysWhenThereIsNothingToMinimise() {
        openSample("basics/triangle");
        chooseMenuItem("Minimise");

        awaitText("Nothing to keep yet");
    }

    @Test
    void neverWritesOverTheOpenFile() throws Exception {
        Path file = Files.writeString(answerWith("own.json"), Scene.EMPTY.text());
        run(() -> workspace.document().open(Scene.EMPTY, new Source.File(file)));

        chooseMenuItem("Export as web page");

        awaitText("Nothing was saved");
        assertThat(file).hasContent(Scene.EMPTY.text());
    }

    @Test
    void exportsAPageAndOffersToOpenIt() {
        openSample("basics/triangle");
        Path page = answerWith("triangle.html");

        chooseMenuItem("Export as web page");
        awaitText("Open in browser");
        clickOn("Open in browser");

        assertThat(page).content().contains("executeBundles");
        assertThat(browsed).containsExactly(page.toUri().toString());
    }

    @Test
    void copiesABugReport() {
        openBrokenSample();

        chooseMenuItem("Copy as bug report");

        awaitText("Copied the bug report");
        assertThat(get(() -> Clipboard.getSystemClipboard().getString()))
                .contains("**Error**", "pass.executeBundles([", "```json");
    }

    @Test
    void showsTheSelectedStepAsJavaScript() {
        openSample("basics/shelves");
        chooseMenuItem("Show step as JavaScript");
        awaitText("No step is selected");

        run(() -> workspace.selection().select(Pointer.parse("/setup/15")));

        await(
                "the loop",
                () -> lookup(node -> node instanceof CodeEditor editor
                                && editor.text().startsWith("for (let i = 0; i < 3; i++) {"))
                        .tryQuery()
                        .isPresent());
        screenshot("repro-javascript");
    }
}
