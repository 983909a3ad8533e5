package bundlescope.ui.trace;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.run.Address;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;

/// Names a step, and makes links that select it.
public final class StepLinks {
    private StepLinks() {}

    /// Such as `pass.draw at /frame/4, turn 3`.
    public static String text(Scene scene, Address step) {
        String call = scene.step(step.at())
                .filter(Step.Call.class::isInstance)
                .map(found -> ((Step.Call) found).json().text("call", "") + " at ")
                .orElse("");
        String turns = step.turns().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return call + step.at() + (turns.isEmpty() ? "" : ", turn " + turns);
    }

    public static Hyperlink link(Workspace workspace, Scene scene, Address step) {
        String text = text(scene, step);
        Hyperlink link =
                Widgets.link(text, "Select " + text, () -> workspace.selection().select(SelectedStep.of(step)));
        link.setMnemonicParsing(false);
        return link;
    }
}
