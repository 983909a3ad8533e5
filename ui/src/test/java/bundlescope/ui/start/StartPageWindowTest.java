package bundlescope.ui.start;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.ui.WindowTest;
import bundlescope.ui.workspace.Source;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StartPageWindowTest extends WindowTest {
    @Test
    void aCardShowsWhatItsSampleDrawsAndOpensIt() {
        clickOn("#home");
        Node card = lookup("#sample-basics-triangle").query();
        ImageView thumbnail = from(card).lookup(".image-view").query();
        run(card::requestFocus);
        await("the thumbnail", () -> thumbnail.getImage() != null);
        assertThat(thumbnail.getImage().getPixelReader().getArgb(125, 125)).isEqualTo(0xFFFF6600);

        push(KeyCode.SPACE);

        assertThat(get(workspace.document()::source)).isEqualTo(new Source.Sample("basics/triangle"));
        assertThat(get(() -> shell.startPageShowingProperty().get())).isFalse();
    }

    @Test
    void aPitfallFlipsAndShowsWhatTheFixChanges() {
        openSample("pitfalls/baked-value");
        awaitText("recorder.drawIndirect(indirectBuffer: arguments");

        clickOn("#pitfall-fixed");

        assertThat(get(workspace.document()::source)).isEqualTo(new Source.Sample("pitfalls/baked-value-fixed"));
    }

    @Test
    void aStepThatTheFixMovesIsListedOnce() {
        Pitfall pitfall = Pitfall.of(workspace, "pitfalls/opaque-after-blended").orElseThrow();

        assertThat(pitfall.changes()).singleElement().satisfies(change -> {
            assertThat(change.text()).startsWith("pass.executeBundles");
            assertThat(change.inBroken()).isNotNull();
            assertThat(change.inFixed()).isNotNull().isNotEqualTo(change.inBroken());
        });
    }

    @Test
    void notesLoadNothingAndALinkIsShownBeforeItIsOpened() {
        open(
                new Scene(
                        Scene.EMPTY
                                .json()
                                .with(
                                        "notes",
                                        "![a cat](https://example.invalid/cat.png) <b>bold</b>\n\n[more](https://example.invalid/page)")));
        awaitText("a cat");
        awaitText("<b>");
        assertThat(lookup(".markdown .image-view").queryAll()).isEmpty();

        clickOn(".md-link");
        awaitText("https://example.invalid/page");
        assertThat(browsed).isEmpty();
        push(KeyCode.ENTER);

        assertThat(browsed).containsExactly("https://example.invalid/page");
    }
}
