package bundlescope.debugger.browser;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.run.Picture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/// Captures the test pages.
final class Captured {
    private Captured() {}

    /// Opens the page, and saves what it downloads. The page stays open.
    static Path file(String page) throws Exception {
        Path file = Files.createTempFile("capture", ".json");
        file.toFile().deleteOnExit();
        Chromium browser = Chromium.shared();
        try (Site site = new Site()) {
            browser.open(site.page(page));
            return browser.takeDownload("capture.json", file);
        }
    }

    static Scene scene(String page) throws Exception {
        return SceneFiles.read(file(page));
    }

    /// What the open page drew in that turn of its loop.
    static Picture picture(int turn) throws Exception {
        String base64 = Chromium.shared()
                .evaluate("pictures[" + turn + "].split(',')[1]")
                .asText();
        return Pictures.decode(Base64.getDecoder().decode(base64));
    }
}
