package bundlescope.ui.picture;

import bundlescope.scene.run.Picture;
import java.util.Arrays;

/// Scales part of a picture to the screen's pixels.
///
/// JavaFX can only blur a picture that it enlarges, and does so slowly without a GPU. So the visible part is scaled
/// here, and drawn one to one. A whole-number scale repeats pixels exactly; any other averages four samples.
final class Resampler {
    private static final int CHECKER_SHIFT = 3;
    private static final int CHECKER_DARK = 0x99;
    private static final int CHECKER_LIGHT = 0xCC;
    private static final int EVERY_OTHER_BYTE = 0x00FF00FF;

    private Resampler() {}

    /// Fills `target`, `width` by `height`, with the scaled picture from (`left`, `top`), all in scaled pixels.
    static void fill(Picture picture, double scale, int left, int top, int[] target, int width, int height) {
        boolean exact = scale == Math.rint(scale);
        int[] near = columns(picture, scale, left + 0.25, width);
        int[] far = columns(picture, scale, left + 0.75, width);
        int[] source = picture.argb();
        for (int y = 0; y < height; y++) {
            int upper = index(top + y + 0.25, scale, picture.height()) * picture.width();
            int lower = index(top + y + 0.75, scale, picture.height()) * picture.width();
            for (int x = 0; x < width; x++) {
                int pixel = exact
                        ? source[upper + near[x]]
                        : mean(
                                source[upper + near[x]],
                                source[upper + far[x]],
                                source[lower + near[x]],
                                source[lower + far[x]]);
                target[y * width + x] = pixel >>> 24 == 0xFF ? pixel : overChecker(pixel, left + x, top + y);
            }
        }
    }

    private static int[] columns(Picture picture, double scale, double start, int count) {
        int[] columns = new int[count];
        Arrays.setAll(columns, x -> index(start + x, scale, picture.width()));
        return columns;
    }

    private static int index(double position, double scale, int length) {
        return Math.clamp((int) (position / scale), 0, length - 1);
    }

    /// Averages two channels at a time, each with a spare byte for its carry.
    private static int mean(int a, int b, int c, int d) {
        return channelMeans(a, b, c, d) | channelMeans(a >>> 8, b >>> 8, c >>> 8, d >>> 8) << 8;
    }

    private static int channelMeans(int a, int b, int c, int d) {
        int sums = (a & EVERY_OTHER_BYTE) + (b & EVERY_OTHER_BYTE) + (c & EVERY_OTHER_BYTE) + (d & EVERY_OTHER_BYTE);
        return (sums >>> 2) & EVERY_OTHER_BYTE;
    }

    private static int overChecker(int premultiplied, int x, int y) {
        int grey = (((x ^ y) >> CHECKER_SHIFT) & 1) == 0 ? CHECKER_LIGHT : CHECKER_DARK;
        int through = grey * (255 - (premultiplied >>> 24)) / 255;
        int result = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= Math.min(255, ((premultiplied >> shift) & 0xFF) + through) << shift;
        }
        return result;
    }
}
