package bundlescope.app;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.DeviceOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Opens the window. It is a class of its own so that the commands never load JavaFX.
final class Window {
    private Window() {}

    static void open(@Nullable String file, DeviceOption device, List<String> commands) {
        throw new CommandException("there is no window yet");
    }
}
