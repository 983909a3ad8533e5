package bundlescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import bundlescope.debugger.engine.Engine;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.theme.Theme;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.Adapter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/// The base of tests that drive the whole window: headless, at 1280x720, on a real device, with settings of its own.
/// It starts on an empty scene. An exception on the FX thread fails the test.
public abstract class WindowTest extends FxRobot {
    protected static final List<Integer> ORANGE = List.of(255, 102, 0, 255);
    protected static final List<Integer> BLACK = List.of(0, 0, 0, 255);

    private static final long PATIENCE_SECONDS = 40;

    @TempDir
    protected Path folder;

    protected Shell shell;
    protected Workspace workspace;
    protected final List<String> browsed = new CopyOnWriteArrayList<>();
    protected final List<Throwable> bugs = new CopyOnWriteArrayList<>();
    private Engine engine;

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        WaitForAsyncUtils.autoCheckException = false;
    }

    @BeforeEach
    final void openFirstWindow() {
        openWindow(new Source.Untitled());
    }

    @AfterEach
    final void closeLastWindow() {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        closeWindow();
        assertThat(bugs).isEmpty();
    }

    /// The device that the window opens.
    protected Adapter adapter() {
        return vulkan();
    }

    static VulkanAdapter vulkan() {
        try {
            return VulkanAdapter.open(VulkanOptions.defaults());
        } catch (NoDeviceException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    static List<SampleScene> samples() {
        return Samples.all().stream()
                .map(s -> new SampleScene(s.name(), s.title(), s::scene, s::task))
                .toList();
    }

    /// Starts the application again, with the same settings folder.
    protected void openWindow(Source open) {
        var environment = new Environment(this::adapter, samples(), open, folder.resolve("settings"), "test");
        engine = new Engine(environment.adapters());
        run(() -> {
            var stage = new Stage();
            shell = MainWindow.show(stage, environment, engine, browsed::add);
            workspace = shell.workspace();
            var reporter = Thread.currentThread().getUncaughtExceptionHandler();
            Thread.currentThread().setUncaughtExceptionHandler((thread, bug) -> {
                bugs.add(bug);
                reporter.uncaughtException(thread, bug);
            });
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1280);
            stage.setHeight(720);
            stage.requestFocus();
        });
        targetWindow(shell.stage());
    }

    /// Closes the window without a question, as a kill would.
    protected void closeWindow() {
        run(() -> {
            shell.stage().hide();
            Thread.currentThread().setUncaughtExceptionHandler(null);
        });
        engine.close();
    }

    /// Opens a sample, such as `basics/triangle`, paused at its first frame.
    protected void openSample(String name) {
        open(Samples.named(name).orElseThrow().scene(), new Source.Sample(name));
    }

    protected void open(Scene scene) {
        open(scene, new Source.Untitled());
    }

    private void open(Scene scene, Source source) {
        run(() -> {
            workspace.document().open(scene, source);
            workspace.playback().pause();
        });
        awaitSettled();
    }

    /// Waits until the picture and the marks answer to every change so far.
    protected void awaitSettled() {
        await("the scene to run", workspace.playback()::isSettled);
    }

    protected void awaitPixel(int x, int y, List<Integer> rgba) {
        await("the colour " + rgba, () -> {
            Picture picture = workspace.playback().pictureProperty().get();
            return picture != null && picture.rgba(x, y).equals(rgba);
        });
    }

    protected Scene sceneNow() {
        return get(workspace.document()::scene);
    }

    /// The JSON text of the document's value at a pointer; `null` where there is none.
    protected String jsonAt(String pointer) {
        return String.valueOf(sceneNow().get(Pointer.parse(pointer)));
    }

    protected void selectAt(String pointer) {
        run(() -> workspace.selection().select(Pointer.parse(pointer)));
    }

    protected String selectedAt() {
        return get(() -> workspace.selection().pointer().map(Pointer::toString).orElse("nothing"));
    }

    protected void showPane(String id) {
        run(() -> shell.pane(id).orElseThrow().show());
    }

    /// Runs on the FX thread, and waits for it and for the events that it causes.
    protected void run(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000, action);
        WaitForAsyncUtils.waitForFxEvents();
    }

    /// Reads a value on the FX thread.
    protected <T> T get(Callable<T> value) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000, value);
    }

    /// Waits until a condition, which is read on the FX thread, holds.
    protected void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> !bugs.isEmpty() || get(condition));
        } catch (TimeoutException _) {
            fail("Waited in vain for " + what + "; see " + screenshot("failure"));
        }
        if (!bugs.isEmpty()) {
            fail("An exception while waiting for " + what, bugs.getFirst());
        }
    }

    /// Waits until the window shows a label, a button or a text that holds these words.
    protected void awaitText(String words) {
        await(
                "the text \"" + words + "\"",
                () -> showsText(shell.stage().getScene().getRoot(), words));
    }

    protected static boolean showsText(Node node, String words) {
        return node.isVisible()
                && ((node instanceof Text text && text.getText().contains(words))
                        || (node instanceof Parent parent
                                && parent.getChildrenUnmodifiable().stream().anyMatch(c -> showsText(c, words))));
    }

    /// Runs the menu item whose text starts with these words.
    protected void chooseMenuItem(String words) {
        run(() -> fire(shell, words));
    }

    protected static void fire(Shell shell, String words) {
        shell.layout().menus().stream()
                .flatMap(WindowTest::leaves)
                .filter(item -> item.getText() != null && item.getText().startsWith(words) && !item.isDisable())
                .findFirst()
                .orElseThrow(() -> new AssertionError("No enabled menu item " + words))
                .fire();
    }

    static Stream<MenuItem> leaves(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(WindowTest::leaves) : Stream.of(item);
    }

    protected void setTheme(Theme theme) {
        run(() -> workspace.settings().themeProperty().set(theme));
    }

    /// Saves the window in both themes, if `-Dscreenshots` names a folder.
    protected void screenshots(String name) {
        if (System.getProperty("screenshots") != null) {
            for (Theme theme : List.of(Theme.LIGHT, Theme.DARK)) {
                setTheme(theme);
                screenshot(name + "-" + theme.name().toLowerCase(Locale.ROOT));
            }
        }
    }

    /// Saves the window as `NAME.png` in the folder that `-Dscreenshots` names, by default `target/screenshots`.
    protected Path screenshot(String name) {
        Image image = get(() -> shell.stage().getScene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        var png = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        png.setRGB(0, 0, width, height, pixels, 0, width);
        Path file = Path.of(System.getProperty("screenshots", "target/screenshots"), name + ".png")
                .toAbsolutePath();
        try {
            Files.createDirectories(file.getParent());
            ImageIO.write(png, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }
}
