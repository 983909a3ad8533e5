package bundlescope.app.repro;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Terminal;
import bundlescope.debugger.capture.CaptureScript;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/// Prints the capture script.
@Command(
        name = "capture-script",
        description = {
            "Prints the script that captures a web page's WebGPU calls as a scene.",
            "A page that loads it before its own scripts downloads capture.json."
        },
        footer = {
            "  bundlescope capture-script > bundlescope-capture.js",
            "  <script src=\"bundlescope-capture.js\"></script>       first in the page"
        })
public final class CaptureScriptCommand implements Callable<Integer> {
    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many frames to capture. Default: ${DEFAULT-VALUE}.")
    private int frames = CaptureScript.DEFAULT.frames();

    @Option(names = "--skip", paramLabel = "N", description = "Let this many frames pass first. They go into setup.")
    private int skip = CaptureScript.DEFAULT.skip();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() {
        try {
            Terminal.of(spec).out().print(new CaptureScript(frames, skip).text());
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()));
        }
        return ExitStatus.AS_EXPECTED;
    }
}
