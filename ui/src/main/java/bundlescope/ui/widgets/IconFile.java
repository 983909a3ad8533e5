package bundlescope.ui.widgets;

import bundlescope.scene.run.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.image.PixelFormat;

/// Draws the window's logo into a PNG, for the packages.
public final class IconFile {
    private static final int SIDE = 256;

    private IconFile() {}

    /// @param args the file to write
    public static void main(String[] args) throws IOException {
        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        try {
            CompletableFuture.supplyAsync(IconFile::draw, Platform::startup)
                    .join()
                    .savePng(Path.of(args[0]));
        } finally {
            Platform.exit();
        }
    }

    private static Picture draw() {
        int[] argb = new int[SIDE * SIDE];
        Logo.image(SIDE).getPixelReader().getPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), argb, 0, SIDE);
        return new Picture(SIDE, SIDE, argb);
    }
}
