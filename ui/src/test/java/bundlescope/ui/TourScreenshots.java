package bundlescope.ui;

import bundlescope.samples.Samples;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.theme.Theme;
import bundlescope.ui.workspace.CostHistory;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.ui.workspace.SelectedStep;
import java.util.List;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;

/// Drives the window to each picture of `docs/tour.md`. Only `scripts/screenshots` runs it.
class TourScreenshots extends WindowTest {
    @Test
    void window() {
        openSample("basics/batch");
        showPane("cpu-time");
        run(() -> {
            shell.follow("call:executeBundles");
            workspace.playback().playingProperty().set(true);
        });
        for (int frames = 10; frames <= 2 * CostHistory.LENGTH; frames += 10) {
            int played = frames;
            await("the chart to fill", () -> workspace.playback().frame() >= played);
        }
        save("window");
    }

    @Test
    void start() {
        clickOn("#home");
        for (String card : List.of("showpieces-asteroid-belt", "showpieces-temple-shadows", "lessons-bundle-encoder")) {
            ImageView picture = lookup("#sample-" + card + " .image-view").query();
            await(card, () -> picture.getImage() != null);
        }
        save("start");
    }

    @Test
    void lesson() {
        setTheme(Theme.LIGHT);
        openSample("lessons/matching-formats");
        awaitText("0 of 3");
        clickOn("#task-solution");
        awaitText("Next lesson");
        run(() -> shell.follow("call:recorder"));
        showPane("timeline");
        awaitText("planet");
        save("lesson");
    }

    @Test
    void bundle() {
        openSample("showpieces/asteroid-belt");
        run(() -> shell.follow("call:belt"));
        showPane("bundle");
        showPane("timeline");
        awaitText("secondary command buffer");
        save("bundle");
    }

    @Test
    void pitfall() {
        setTheme(Theme.LIGHT);
        openSample("pitfalls/opaque-after-blended");
        await("the warning", () -> !workspace.marks().list().isEmpty());
        chooseMenuItem("Next problem");
        showPane("notes");
        ImageView fixed = lookup("#pitfall-fixed .image-view").query();
        await("the fixed picture", () -> fixed.getImage() != null);
        save("pitfall");
    }

    @Test
    void stepping() {
        openSample("showpieces/temple-shadows");
        showPane("state");
        clickOn("Step through");
        awaitText("after command");
        Pointer columns = get(() -> {
            shell.follow("call:casters/repeat/repeat/drawIndexed");
            return workspace.selection().pointer().orElseThrow();
        });
        run(() -> workspace.selection().select(new SelectedStep(columns, 0, List.of(25), null)));
        awaitText("37)");
        showPane("timeline");
        save("stepping");
    }

    @Test
    void pixel() {
        openSample("pixels/outcomes");
        run(() -> workspace.selection().pixelProperty().set(new SelectedPixel(128, 128)));
        showPane("pixel");
        awaitText("culled");
        save("pixel");
    }

    @Test
    void compare() {
        open(Samples.named("dynamic-offsets").orElseThrow().scene());
        chooseMenuItem("Compare with");
        awaitText("calls a frame");
        showPane("side-by-side");
        run(() -> workspace.playback().playingProperty().set(true));
        await("some frames", () -> workspace.playback().frame() >= 30);
        save("compare");
    }

    /// The pointer goes where it lights nothing up, and transitions get time to end.
    private void save(String name) {
        moveTo(640, 714);
        sleep(1000);
        screenshot(name);
    }
}
