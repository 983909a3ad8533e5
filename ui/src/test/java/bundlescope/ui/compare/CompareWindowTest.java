package bundlescope.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.compare.Effort;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.ui.WindowTest;
import bundlescope.ui.picture.PictureView;
import bundlescope.ui.theme.Theme;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CompareWindowTest extends WindowTest {
    private CompareModel model;

    @BeforeEach
    void measureBriefly() {
        model = get(() -> ComparePane.modelOf(shell));
        model.setEffort(new Effort(false, Duration.ZERO, 6, 6, Duration.ZERO));
    }

    @Test
    void comparesSweepsAndExports() throws IOException {
        open(animometer(1));
        push(KeyCode.SHORTCUT, KeyCode.M);
        awaitText("save 122 calls a frame");
        awaitText("native, Vulkan's ceiling");
        screenshot("compare");
        clickOn("all");
        assertThat(get(() -> workspace.selection().pointer())).isPresent();

        clickOn("#sweep");
        run(() -> lookup("#sweep-to").queryTextInputControl().setText("0"));
        push(KeyCode.ENTER);
        awaitText("The range from 1 to 0 does not rise.");
        run(() -> lookup("#sweep-to").queryTextInputControl().setText("1000"));
        push(KeyCode.ENTER);
        await("the sweep", () -> lookup("#sweep-plot").tryQuery().isPresent());
        moveTo("#sweep-plot");
        setTheme(Theme.LIGHT);
        screenshot("sweep");

        assertThat(Files.readAllLines(saved("#save-csv", "figures"))).hasSize(1 + 3 + 1 + 7 * 3);
        assertThat(ImageIO.read(saved("#save-png", "report").toFile()).getHeight())
                .isGreaterThan(720);

        run(() -> workspace.playback().params().set("draws", 5));
        awaitText("Scene changed");
        openSample("basics/triangle");
        awaitText("Should this be bundled?");
    }

    @Test
    void theBrowsersFiguresStandBesideTheProducts() throws Exception {
        open(animometer(0));
        chooseMenuItem("Measure in my browser");
        await("the page to open", () -> !browsed.isEmpty());
        String figures = """
                {"browser": "Firefox/150", "adapter": "Some GPU", "isolated": true,
                 "direct": {"scriptMicros": [900], "frameMicros": [2000]},
                 "bundled": {"scriptMicros": [30], "frameMicros": [1000]}}""";
        try (HttpClient client = HttpClient.newHttpClient()) {
            client.send(
                    HttpRequest.newBuilder(URI.create(browsed.getFirst() + "figures"))
                            .POST(HttpRequest.BodyPublishers.ofString(figures))
                            .build(),
                    HttpResponse.BodyHandlers.discarding());
        }
        awaitText("Firefox 150's own");
        awaitText("30×");
        awaitText("Bundles would");
        screenshot("browser");
    }

    @Test
    void aMeasurementCanBeCancelled() {
        model.setEffort(new Effort(false, Duration.ofHours(1), 1_000_000, 1_000_000, Duration.ofHours(1)));
        open(animometer(1));
        chooseMenuItem("Compare with");
        awaitText("Measuring: ");
        screenshot("measuring");
        clickOn(".compare-strip .hyperlink");
        awaitText("Should this be bundled?");
        run(() -> workspace.playback().step());
        awaitSettled();
        assertThat(get(() -> workspace.playback().frame())).isEqualTo(1);
    }

    @Test
    void aSceneWithErrorsIsShownButNotTimed() {
        openSample("errors/color-format");
        showPane("side-by-side");
        awaitText("A scene with errors is not timed");
        chooseMenuItem("Compare with");
        awaitText("A scene with errors is not timed. ");
        openSample("basics/compute-double");
        awaitText("Nothing to put side by side");
    }

    @Test
    void whatIfPlaysBesideTheSceneAndIsOneEdit() {
        Scene scene = animometer(0);
        open(scene);
        showPane("side-by-side");
        awaitText("What if bundled?");
        awaitText("Identical pictures");
        awaitText("131 calls");
        PictureView bundled = lookup("#bundled-side .picture-view").query();
        run(() -> workspace.playback().seek(20));
        awaitSettled();
        await(
                "both sides to follow",
                () -> workspace
                        .playback()
                        .pictureProperty()
                        .get()
                        .equals(bundled.pictureProperty().get()));
        run(() -> workspace.playback().params().set("draws", 100));
        awaitText("211 calls");
        screenshot("side-by-side");

        clickOn(".apply-what-if");
        await("the edit", () -> workspace.document().undoLabelProperty().get().equals(WhatIf.TITLE));
        assertThat(get(() -> workspace.document().scene().params())).isEqualTo(scene.params());
        await(
                "the scene's own bundle",
                () -> !showsText(shell.stage().getScene().getRoot(), "What if bundled?"));
        chooseMenuItem(WhatIf.TITLE);
        awaitText("runs bundles already");
        run(workspace.document()::undo);
        assertThat(get(() -> workspace.document().scene())).isEqualTo(scene);
    }

    private Path saved(String button, String what) {
        Path file = folder.resolve(what);
        run(() -> shell.files().answerWith(file));
        clickOn(button);
        awaitText("Saved the " + what);
        return file;
    }

    private static Scene animometer(int bundled) {
        return Samples.named("animometer-offsets")
                .orElseThrow()
                .scene()
                .withParam("draws", 60)
                .withParam("bundled", bundled);
    }
}
