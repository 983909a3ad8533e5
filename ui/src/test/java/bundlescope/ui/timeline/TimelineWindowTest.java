package bundlescope.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import bundlescope.ui.trace.Tracing;
import bundlescope.ui.workspace.SelectedStep;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TimelineWindowTest extends WindowTest {
    @Test
    void goesFromEventToEventAndFromTheRulerToAFrame() {
        openSample("pitfalls/replaced-resource");
        showPane("timeline");
        await("the lanes", () -> lookup("#timeline").queryListView().getItems().size() > 1);
        clickOn(lookup(".lane-name")
                        .<Label>match(name -> name.getText().equals("sampled"))
                        .<Node>query())
                .type(KeyCode.RIGHT);
        awaitText("sampled: replaced in frame 1 by device.createBindGroup");
        assertThat(get(() -> workspace.selection().step()))
                .isEqualTo(new SelectedStep(Pointer.parse("/frame/0/do/3"), 1, List.of(), null));
        screenshots("timeline");

        Bounds lane = bounds(lookup("#timeline-ruler").<Node>query()).query();
        var axis =
                new FrameAxis(get(() -> Tracing.of(workspace).traced().trace().frames()), lane.getWidth(), 0);
        double x = lane.getMinX() + axis.startOf(2) + axis.column() / 2;
        double rulerY = lane.getCenterY();
        clickOn(x, rulerY + LaneCell.HEIGHT);
        awaitText("model: executed in frame 2");
        clickOn(x, rulerY);
        await("frame 2", () -> workspace.playback().frame() == 2);

        clickOn(x, rulerY + LaneCell.HEIGHT).type(KeyCode.ENTER);
        await(
                "the lanes to fold",
                () -> lookup("#timeline").queryListView().getItems().size() == 1);
    }
}
