package bundlescope.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.ui.WindowTest;
import bundlescope.ui.frame.Side;
import bundlescope.ui.theme.Theme;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Source;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.NullAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FilesWindowTest extends WindowTest {
    private static final Scene TRIANGLE =
            Samples.named("basics/triangle").orElseThrow().scene();

    private Path file;

    @Override
    protected Adapter adapter() {
        return new NullAdapter();
    }

    @BeforeEach
    void openFile() throws IOException {
        file = folder.resolve("my scène.json");
        SceneFiles.save(titled("on disk"), file);
        run(() -> shell.files().answerWith(file));
        push(KeyCode.SHORTCUT, KeyCode.O);
        awaitTitle("on disk");
        run(workspace.playback()::pause);
    }

    private static Scene titled(String title) {
        return new Scene(TRIANGLE.json().with("title", title));
    }

    private void retitle(String title) {
        run(() -> workspace.document().edit("Retitle", _ -> titled(title)));
    }

    private void awaitTitle(String title) {
        await("the title " + title, () -> workspace.document().scene().title().equals(title));
    }

    private boolean dirty() {
        return get(() -> workspace.document().dirty().get());
    }

    private void choose(String button) {
        awaitText(button);
        clickOn(lookup((Node node) -> node.getStyleClass().contains("modal-sheet")
                        || node.getStyleClass().contains("toast"))
                .lookup(button)
                .<Node>query());
    }

    /// Starts again from the settings as a kill would leave them: as they are while the window is still open.
    private void killAndStart(Source open) throws IOException {
        Path settings = folder.resolve("settings");
        Path copy = folder.resolve("copy");
        try (var files = Files.walk(settings)) {
            for (Path each : files.toList()) {
                Files.copy(each, copy.resolve(settings.relativize(each)));
            }
        }
        closeWindow();
        Files.move(settings, folder.resolve("closed"));
        Files.move(copy, settings);
        openWindow(open);
    }

    private void awaitPutBy(String words) {
        await("the work to be put by", () -> {
            try (var sessions = Files.list(folder.resolve("settings/sessions"))) {
                Path work = sessions.findFirst().orElseThrow().resolve("unsaved.json");
                return Files.exists(work) && Files.readString(work).contains(words);
            }
        });
    }

    @Test
    void aChangeOnDiskIsReloaded() throws IOException {
        SceneFiles.save(titled("from another editor"), file);

        awaitTitle("from another editor");
        assertThat(dirty()).isFalse();
    }

    @Test
    void aChangeOnDiskOverwritesNothingAndIsNotOverwrittenUnasked() throws IOException {
        retitle("mine");
        SceneFiles.save(titled("theirs"), file);
        awaitText("has changed on disk");

        push(KeyCode.SHORTCUT, KeyCode.S);
        choose("Cancel");
        assertThat(SceneFiles.read(file).title()).isEqualTo("theirs");

        choose("Reload");
        awaitTitle("theirs");
        chooseMenuItem("Undo");
        awaitTitle("mine");
    }

    @Test
    void aBadFileIsRefusedWithItsLineAndTheDocumentStays() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.json"), "{\"bundlescope\": 1,\n\"setup\": [");
        run(() -> shell.files().answerWith(bad));

        chooseMenuItem("Open…");

        awaitText("Cannot open bad.json");
        awaitText("line 2");
        assertThat(get(workspace.document()::file)).contains(file);
    }

    @Test
    void unsavedWorkIsAskedAboutBeforeItIsReplaced() {
        retitle("mine");
        push(KeyCode.SHORTCUT, KeyCode.N);
        awaitText("Save the changes to my scène.json?");
        push(KeyCode.ESCAPE);
        assertThat(dirty()).isTrue();

        push(KeyCode.SHORTCUT, KeyCode.N);
        choose("Save");

        awaitTitle("");
        assertThat(SceneFiles.read(file).title()).isEqualTo("mine");
    }

    @Test
    void aSaveThatFailsKeepsTheWork() {
        retitle("mine");
        run(() -> shell.files().answerWith(folder.resolve("no such folder/scene.json")));

        chooseMenuItem("Save as");

        awaitText("Cannot save scene.json");
        awaitText("there is no such file or folder");
        assertThat(dirty()).isTrue();
        assertThat(SceneFiles.read(file).title()).isEqualTo("on disk");

        run(() -> shell.files().answerWith(folder.resolve("elsewhere.json")));
        choose("Save as…");
        await("the save", () -> !workspace.document().dirty().get());
        assertThat(SceneFiles.read(folder.resolve("elsewhere.json")).title()).isEqualTo("mine");
    }

    @Test
    void unsavedWorkSurvivesAKill() throws IOException {
        retitle("never saved");
        run(() -> workspace.document().brokenTextProperty().set(new Document.BrokenText("{\"half typed", "cut off")));
        awaitPutBy("half typed");

        killAndStart(new Source.File(file));
        awaitText("Run my scène.json again?");
        awaitText("Restore your unsaved work?");
        run(lookup("Restore").queryButton()::fire);
        assertThat(lookup(".modal-sheet").queryAll()).isEmpty();

        assertThat(get(workspace.document()::scene)).isEqualTo(titled("never saved"));
        assertThat(get(() -> workspace.document().brokenTextProperty().get().text()))
                .isEqualTo("{\"half typed");
        assertThat(get(workspace.document()::file)).contains(file);
        assertThat(dirty()).isTrue();
    }

    @Test
    void workThatWasGivenUpIsNotKept() {
        retitle("given up");
        awaitPutBy("given up");

        chooseMenuItem("Quit");
        choose("Don't save");

        assertThat(get(shell.stage()::isShowing)).isFalse();
        assertThat(folder.resolve("settings/sessions")).isEmptyDirectory();
    }

    @Test
    void aFileThatWasOpenInACrashIsNotRunUnasked() throws IOException {
        killAndStart(new Source.File(file));

        choose("Open without running");

        awaitText("The scene is not running");
        assertThat(get(workspace.playback()::scene)).isSameAs(Scene.EMPTY);
        clickOn("#play");
        await("the scene to run", () -> workspace.playback().frame() > 0);
    }

    @Test
    void theNextStartRemembersFilesThemeAndLayout() {
        chooseMenuItem("Light theme");
        chooseMenuItem("Bottom panel");
        closeWindow();

        openWindow(new Source.Untitled());

        assertThat(get(() -> workspace.settings().themeProperty().get())).isEqualTo(Theme.LIGHT);
        assertThat(get(() -> shell.dock(Side.BOTTOM).openProperty().get())).isFalse();
        chooseMenuItem(file.toString());
        awaitTitle("on disk");
    }

    @Test
    void anUnexpectedExceptionIsLoggedAndShown() {
        run(() -> Jobs.reportBug(new IllegalStateException("planted")));
        bugs.clear();

        choose("Copy the report");

        assertThat(get(() -> Clipboard.getSystemClipboard().getString())).contains("IllegalStateException: planted");
        assertThat(folder.resolve("settings/errors.log")).content().contains("planted");
    }
}
