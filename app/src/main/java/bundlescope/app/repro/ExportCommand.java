package bundlescope.app.repro;

import bundlescope.debugger.export.WebPage;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.Scene;
import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;

/// Writes a scene as a web page.
@Command(
        name = "export",
        description = {
            "Writes a scene as one web page of readable WebGPU JavaScript, which draws it and shows its errors.",
            "With --frames the page stops after that many; with --mode direct it runs without bundles."
        },
        footer = "  bundlescope export bug.json -o bug.html")
public final class ExportCommand extends Conversion {
    @Override
    Outcome convert(Scene scene, Path target) throws IOException {
        WebPage page;
        try (var gpu = options.gpu()) {
            page = gpu.run(watch -> WebPage.of(scene, watch::isCancelled));
        }
        AtomicFile.write(
                target,
                page.html(options.mode() == Mode.DIRECT ? WebPage.Purpose.PLAY_DIRECTLY : WebPage.Purpose.PLAY));
        return new Outcome("open it in a browser that has WebGPU", JsonObject.EMPTY);
    }
}
