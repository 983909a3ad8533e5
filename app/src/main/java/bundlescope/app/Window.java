package bundlescope.app;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.DeviceOption;
import bundlescope.app.cli.SceneInput;
import bundlescope.samples.Samples;
import bundlescope.scene.Spelling;
import bundlescope.ui.Desktop;
import bundlescope.ui.Environment;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Settings;
import bundlescope.ui.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Opens the window. It is a class of its own so that the commands never load JavaFX.
final class Window {
    private Window() {}

    /// Returns when the window has been closed.
    ///
    /// @param file a scene or a sample's name; null for the usual first sample
    /// @param commands the names of the commands, one of which a missing file may be a misspelling of
    static void open(@Nullable String file, DeviceOption device, List<String> commands) {
        open(file, device, commands, Settings.usualFolder());
    }

    static void open(@Nullable String file, DeviceOption device, List<String> commands, Path settings) {
        List<SampleScene> samples = Samples.all().stream()
                .map(sample -> new SampleScene(sample.name(), sample.title(), sample::scene, sample::task))
                .toList();
        Source first = file == null ? null : sourceOf(new SceneInput(file), commands);
        try {
            Desktop.run(new Environment(device::open, samples, first, settings, Version.number()));
        } catch (UnsupportedOperationException noDisplay) {
            throw new CommandException("cannot open the window (" + noDisplay.getMessage()
                    + "). With no display, 'bundlescope check " + Objects.requireNonNullElse(file, "FILE")
                    + "' runs a scene and explains its errors");
        }
    }

    private static Source sourceOf(SceneInput input, List<String> commands) {
        return input.file()
                .<Source>map(Source.File::new)
                .or(() -> input.sample().map(sample -> new Source.Sample(sample.name())))
                .orElseThrow(() -> {
                    String hint = Spelling.hint(input.name(), commands);
                    return new CommandException("there is no file, sample or command \"" + input.name() + "\""
                            + (hint.isEmpty() ? Samples.hintFor(input.name()) : hint));
                });
    }
}
