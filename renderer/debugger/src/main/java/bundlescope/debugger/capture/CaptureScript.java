package bundlescope.debugger.capture;

import bundlescope.debugger.script.Scripts;
import java.util.List;
import java.util.Map;

/// The script that a page includes first, to be downloaded as a scene.
///
/// @param frames how many frames it captures, unless the script element has `data-frames`
/// @param skip how many frames go into setup before those, unless the element has `data-skip`
public record CaptureScript(int frames, int skip) {
    /// Enough frames for the warnings that look across frames.
    public static final CaptureScript DEFAULT = new CaptureScript(10, 0);

    /// The name under which the manual and the window suggest saving it.
    public static final String FILE_NAME = "bundlescope-capture.js";

    public CaptureScript {
        if (frames < 1 || skip < 0) {
            throw new IllegalArgumentException("a capture has at least 1 frame, and skips 0 or more");
        }
    }

    public String text() {
        String modules =
                Scripts.join(List.of("capture/capture.js"), Map.of("capture/tables.js", CaptureTables.of(this)));
        return """
                // Bundlescope's capture script. Load it before any script that uses WebGPU.
                // It downloads the page's WebGPU calls as capture.json, and sends nothing anywhere.
                (() => {
                "use strict";
                %s
                })();
                """.formatted(modules);
    }
}
