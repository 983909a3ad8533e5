package bundlescope.scene.run;

import bundlescope.scene.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/// The canvas as a frame left it, at 8 bits a channel.
///
/// @param argb a pixel each, row by row from the top, as `0xAARRGGBB`: in memory, JavaFX's premultiplied BGRA.
///     Alpha is 255 unless the canvas's `alphaMode` is `premultiplied`.
public record Picture(int width, int height, int[] argb) {
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /// Red, green, blue and alpha, each from 0 to 255.
    public List<Integer> rgba(int x, int y) {
        int pixel = argb[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
        return List.of(pixel >> 16 & 0xFF, pixel >> 8 & 0xFF, pixel & 0xFF, pixel >>> 24);
    }

    /// Writes BGRA bytes from the start of `target`, and leaves its position alone.
    public void copyBgraTo(ByteBuffer target) {
        IntBuffer pixels =
                target.duplicate().clear().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        pixels.put(argb);
    }

    /// Saves it as an RGBA PNG.
    public void savePng(Path file) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, argb);
        AtomicFile.write(file, out -> {
            try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", png);
            }
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture that && width == that.width && Arrays.equals(argb, that.argb);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(argb);
    }

    @Override
    public String toString() {
        return "a picture of " + width + "x" + height;
    }
}
