package bundlescope.debugger.browser;

import bundlescope.scene.run.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/// Compares Bundlescope's picture with the browser's.
final class Pictures {
    /// The share of pixels that may differ.
    static final double MOST_DIFFERENT = 0.002;

    private static final int CHANNEL_TOLERANCE = 3;

    private Pictures() {}

    static Picture decode(byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int width = image.getWidth();
        return new Picture(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    }

    /// The share of pixels that differ.
    static double difference(Picture one, Picture other) {
        if (one.width() != other.width() || one.height() != other.height()) {
            return 1;
        }
        long different = IntStream.range(0, one.argb().length)
                .filter(index -> !isClose(one.argb()[index], other.argb()[index]))
                .count();
        return (double) different / one.argb().length;
    }

    private static boolean isClose(int one, int other) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) <= CHANNEL_TOLERANCE);
    }
}
