package bundlescope.ui.repro;

import bundlescope.debugger.capture.CaptureScript;
import bundlescope.scene.AtomicFile;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Explains how to capture a page, and hands out the script and the line that loads it.
final class CaptureSheet {
    private static final int MOST_FRAMES = 1000;

    private CaptureSheet() {}

    static void show(Shell shell) {
        var frames = Widgets.describe(
                new Spinner<Integer>(1, MOST_FRAMES, CaptureScript.DEFAULT.frames()), "How many frames to capture");
        var manual = Widgets.describe(
                new CheckBox("Wait until I ask"), "Capture the frames that follow a call in the browser's console");
        ObservableValue<String> tag = Bindings.createStringBinding(
                () -> "<script src=\"" + CaptureScript.FILE_NAME + "\" data-frames=\"" + frames.getValue() + "\""
                        + (manual.isSelected() ? " data-manual" : "") + "></script>",
                frames.valueProperty(),
                manual.selectedProperty());
        Label reload = Widgets.wrapped("");
        reload.textProperty()
                .bind(manual.selectedProperty()
                        .map(waits -> waits
                                ? "Reload the page. When the bug shows, run bundlescope.capture() in the console, and open the capture.json that it downloads."
                                : "Reload the page. It downloads capture.json, which you open here."));

        var save = Widgets.button("Save script…", "Save the capture script as a file", () -> saveScript(shell));
        var copy = Widgets.button(
                "Copy script",
                "Copy the whole capture script",
                () -> copy(shell, CaptureScript.DEFAULT.text(), "script"));
        var content = new VBox(
                Widgets.wrapped(
                        "A small script records the page's WebGPU calls from the moment that it makes its device, so bundles recorded at load are kept. It changes nothing that the page draws, and sends nothing anywhere.",
                        "muted"),
                step(1, Widgets.wrapped("Put the script beside your page."), row(save, copy)),
                step(
                        2,
                        Widgets.wrapped("Load it first, before any script that uses WebGPU."),
                        snippet(shell, tag),
                        row(Widgets.label("Frames", "muted"), frames, manual)),
                step(3, reload),
                Widgets.wrapped(
                        "The file holds the page's shaders, meshes and textures. What it cannot keep, such as video, is listed in its notes.",
                        "muted",
                        "small"));
        shell.showSheet("Capture a web page", Widgets.styled(content, "repro-sheet", "wide"), Choice.dismiss("Done"));
    }

    private static Node step(int number, Node... parts) {
        var body = Widgets.styled(new VBox(parts), "repro-step-body");
        HBox.setHgrow(body, Priority.ALWAYS);
        return Widgets.styled(
                new HBox(Widgets.label(Integer.toString(number), "repro-step-number"), body), "repro-step");
    }

    private static Node row(Node... parts) {
        return Widgets.styled(new HBox(parts), "repro-row");
    }

    private static Node snippet(Shell shell, ObservableValue<String> code) {
        Label text = Widgets.wrapped("", "mono", "small");
        text.textProperty().bind(code);
        var copy = new IconButton(Feather.COPY, "Copy this line", () -> copy(shell, code.getValue(), "line"));
        return Widgets.styled(new HBox(text, Widgets.spacer(), copy), "repro-snippet");
    }

    private static void copy(Shell shell, String text, String what) {
        Widgets.copyToClipboard(text);
        shell.workspace().notices().post(Tone.SUCCESS, "Copied the " + what, "");
    }

    private static void saveScript(Shell shell) {
        shell.files()
                .chooseToSave("Save the capture script", "Scripts", CaptureScript.FILE_NAME)
                .ifPresent(file -> shell.workspace()
                        .jobs()
                        .inBackground(
                                "Saving the script",
                                _ -> {
                                    AtomicFile.write(file, CaptureScript.DEFAULT.text());
                                    return file;
                                },
                                saved -> shell.workspace()
                                        .notices()
                                        .post(Tone.SUCCESS, "Saved " + saved.getFileName(), "")));
    }
}
