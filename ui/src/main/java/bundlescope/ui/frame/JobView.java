package bundlescope.ui.frame;

import bundlescope.debugger.engine.Progress;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Jobs;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/// A job's progress and a link that cancels it. It is unseen for its first moment, so that quick jobs do not flicker.
public final class JobView extends HBox {
    private static final javafx.util.Duration REFRESH = javafx.util.Duration.millis(150);

    public JobView(Jobs.Job job) {
        getStyleClass().add("job");
        var text = new Label();
        var bar = new ProgressBar(0);
        bar.setAccessibleText(job.title());
        getChildren().addAll(bar, text, Widgets.link("Cancel", "Cancel: " + job.title(), job.request()::cancel));
        setVisible(false);
        var refresh = new PauseTransition(REFRESH);
        refresh.setOnFinished(_ -> {
            Progress progress = job.request().progress();
            text.setText(job.title() + (progress.message().isEmpty() ? "…" : ": " + progress.message()));
            bar.setProgress(progress.fraction());
            setVisible(true);
            if (!job.request().result().isDone() && getParent() != null) {
                refresh.play();
            }
        });
        refresh.play();
    }
}
