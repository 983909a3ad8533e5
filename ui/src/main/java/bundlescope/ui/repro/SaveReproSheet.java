package bundlescope.ui.repro;

import bundlescope.debugger.repro.Sighting;
import bundlescope.debugger.repro.Symptom;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/// Says what a repro file will expect, and lets the user choose its pixels.
final class SaveReproSheet {
    private SaveReproSheet() {}

    static void show(Shell shell, ReproModel model) {
        show(
                shell,
                model,
                model.selectedPixel().map(pixel -> pixel.x() + ", " + pixel.y()).orElse(""));
    }

    private static void show(Shell shell, ReproModel model, String typed) {
        var field = Widgets.describe(new TextField(typed), "The pixels whose colours the file expects");
        field.setPromptText("x, y; x, y");
        ObservableValue<PixelList> pixels = field.textProperty().map(text -> PixelList.parse(text, model::pixel));
        Label colours = Widgets.wrapped("", "muted", "small");
        colours.textProperty().bind(pixels.map(SaveReproSheet::describe));

        long errors = model.problems().stream()
                .filter(mark -> mark.tone() == Tone.DANGER)
                .count();
        var facts = new KeyValues();
        facts.addEntry("Errors", countOrNone(errors));
        facts.addEntry("Warnings", countOrNone(model.problems().size() - errors));
        facts.addEntry("Pixels", Widgets.styled(new VBox(field, colours), "repro-step-body"));
        var content = new VBox(
                Widgets.wrapped(
                        "The file expects what you see now. It keeps the params, the frames needed to get here, and the device. Anyone can run bundlescope check on it, to learn whether this still happens.",
                        "muted"),
                facts);
        Runnable save = () -> {
            if (pixels.getValue().complaint().isEmpty()) {
                ReproMenu.chooseTarget(shell, "Save as repro", "Scenes", "-repro.json")
                        .ifPresent(file -> model.saveRepro(
                                pixels.getValue().pixels(), file, sighting -> saved(shell, sighting, file)));
            } else {
                show(shell, model, field.getText());
            }
        };
        shell.showSheet(
                "Save as repro",
                Widgets.styled(content, "repro-sheet"),
                Choice.dismiss("Cancel"),
                new Choice("Save…", save));
    }

    private static String countOrNone(long count) {
        return count == 0 ? "None" : Long.toString(count);
    }

    private static String describe(PixelList list) {
        if (list.pixels().isEmpty()) {
            return list.complaint().isEmpty()
                    ? "For a wrong picture, click a pixel of it first, or type its place."
                    : list.complaint();
        }
        return list.pixels().stream()
                .map(Symptom.OfPixel::describe)
                .collect(Collectors.joining("; the ", "Expects the ", "."));
    }

    private static void saved(Shell shell, Sighting sighting, Path file) {
        var notices = shell.workspace().notices();
        String title = "Saved " + file.getFileName();
        if (sighting.symptoms().isEmpty()) {
            notices.post(
                    Tone.WARNING,
                    title,
                    "It expects nothing, as the scene has no error or warning and no pixel was chosen.");
        } else if (!sighting.pixels().stream().allMatch(pixel -> pixel.isIn(sighting.report()))) {
            notices.post(
                    Tone.WARNING,
                    title,
                    "A run from the start with the present params gives other colours, so the file does not reproduce. Restart the scene, and save again.");
        } else {
            notices.post(Tone.SUCCESS, title, "bundlescope check says whether it still reproduces.");
        }
    }
}
