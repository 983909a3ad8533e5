package bundlescope.ui.repro;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.minimize.Minimizer;
import bundlescope.debugger.repro.Symptom;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.json.JsonString;
import bundlescope.ui.files.Documents;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Mark;
import bundlescope.ui.workspace.Source;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The three sheets of minimising: the choice of what to keep, the progress, and the result.
final class MinimizeSheets {
    private static final int MOST_CHOICES = 30;
    private static final int TALLEST_LIST = 340;
    private static final int LONGEST_MESSAGE = 170;

    private final Shell shell;
    private final ReproModel model;
    private final ToggleGroup choices = new ToggleGroup();
    private final VBox list = Widgets.styled(new VBox(), "repro-choices");

    private MinimizeSheets(Shell shell, ReproModel model) {
        this.shell = shell;
        this.model = model;
    }

    static void show(Shell shell, ReproModel model) {
        new MinimizeSheets(shell, model).choose();
    }

    private void choose() {
        // A pixel was picked by hand, and would be lost below a capture's warnings.
        model.selectedPixel().ifPresent(this::addChoice);
        model.problems().stream().limit(MOST_CHOICES).forEach(this::addChoice);
        if (choices.getToggles().isEmpty()) {
            shell.ask(
                    "Nothing to keep yet",
                    "Minimising keeps one error, warning or pixel, and this scene has no error or warning. Click the pixel that is wrong, and try again.",
                    Choice.dismiss("Close"));
            return;
        }
        var scroll = Widgets.scrolling(list);
        scroll.prefViewportHeightProperty().bind(Bindings.min(list.heightProperty(), TALLEST_LIST));
        var content = new VBox(
                Widgets.wrapped(
                        "Frames, steps, loop turns, objects and data are dropped for as long as the scene still shows what you choose here. The open scene stays as it is.",
                        "muted"),
                scroll);
        Runnable start = () -> ((Runnable) choices.getSelectedToggle().getUserData()).run();
        shell.showSheet(
                "Minimise",
                Widgets.styled(content, "repro-sheet", "wide"),
                Choice.dismiss("Cancel"),
                new Choice("Minimise", start));
    }

    private void addChoice(Mark mark) {
        String call = model.scene().get(mark.at().child("call")) instanceof JsonString(String text)
                ? text
                : mark.at().toString();
        String kind = mark.tone() == Tone.DANGER ? "Error at " : "Warning at ";
        String message = mark.message().length() > LONGEST_MESSAGE
                ? mark.message().substring(0, LONGEST_MESSAGE) + "…"
                : mark.message();
        addChoice(mark.tone().icon(), kind + call, message, () -> model.minimize(mark, this::showResult));
    }

    private void addChoice(Symptom.OfPixel pixel) {
        addChoice(
                new FontIcon(Feather.CROSSHAIR),
                "Pixel " + pixel.x() + ", " + pixel.y(),
                "The colour " + pixel.rgba() + " that this frame leaves there.",
                () -> model.minimize(pixel, this::showResult));
    }

    private void addChoice(Node icon, String title, String detail, Supplier<Request<?>> start) {
        var button = Widgets.describe(new RadioButton(title), title + ". " + detail);
        button.setMnemonicParsing(false);
        button.setGraphic(icon);
        button.setToggleGroup(choices);
        button.setSelected(choices.getToggles().size() == 1);
        button.setUserData((Runnable) () -> showProgress(start.get()));
        list.getChildren().add(new VBox(button, Widgets.wrapped(detail, "muted", "small", "repro-choice-detail")));
    }

    private void showProgress(Request<?> request) {
        Progress progress = request.progress();
        var bar = Widgets.describe(new ProgressBar(), "How far minimising has come");
        bar.setMaxWidth(Double.MAX_VALUE);
        Label message = Widgets.label("", "muted");
        var refresh = new AnimationTimer() {
            @Override
            public void handle(long now) {
                bar.setProgress(progress.fraction());
                message.setText(
                        progress.message().isEmpty() ? "Running the scene from its start…" : progress.message());
            }
        };
        refresh.start();
        Runnable close = shell.showSheet(
                "Minimising",
                Widgets.styled(new VBox(bar, message), "repro-sheet"),
                new Choice("Cancel", request::cancel));
        var _ = request.result()
                .whenComplete((_, _) -> Platform.runLater(() -> {
                    refresh.stop();
                    close.run();
                }));
    }

    private void showResult(Minimizer.Result result) {
        String count = String.format(Locale.ROOT, "%,d steps  →  %,d", result.stepsBefore(), result.stepsAfter());
        var content = new VBox(
                Widgets.label(count, "repro-figure"),
                Widgets.wrapped(
                        "The small scene keeps the " + result.symptom().describe()
                                + ", and expects it: it is a repro file.",
                        "muted"));
        shell.showSheet(
                "Minimised",
                Widgets.styled(content, "repro-sheet"),
                Choice.dismiss("Discard"),
                new Choice("Save and open…", () -> save(result)));
    }

    /// The result took time to find, so it is offered again if it is not saved.
    private void save(Minimizer.Result result) {
        ReproMenu.chooseTarget(shell, "Save the minimised scene", "Scenes", "-min.json")
                .ifPresentOrElse(file -> write(result, file), () -> showResult(result));
    }

    private void write(Minimizer.Result result, Path file) {
        Request<Path> request = shell.workspace()
                .jobs()
                .inBackground(
                        "Saving",
                        _ -> {
                            SceneFiles.save(result.scene(), file);
                            return file;
                        },
                        saved -> Documents.of(shell).open(new Source.File(saved)));
        Jobs.whenDone(request, _ -> {}, _ -> showResult(result));
    }
}
