package bundlescope.debugger.resource;

import bundlescope.scene.run.Picture;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureSampleType;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/// A rectangle of texels that was read back, with their exact values. Of several samples, a colour is the mean and
/// anything else the first.
public final class Texels {
    private static final int BYTE = 255;

    private final int width;
    private final int height;
    private final TextureFormat format;
    private final int[] words;

    /// @param words for each texel, either one word that holds its four bytes, or the bits of its four components
    Texels(int width, int height, TextureFormat format, int[] words) {
        this.width = width;
        this.height = height;
        this.format = format;
        this.words = words;
    }

    /// True for the formats whose bytes are the picture's.
    static boolean isBytes(TextureFormat format) {
        return format.withoutSrgb() == TextureFormat.RGBA8UNORM || format.withoutSrgb() == TextureFormat.BGRA8UNORM;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /// Red, green, blue and alpha from 0 to 255, as a picture would have them.
    public List<Integer> rgba(int x, int y) {
        return IntStream.range(0, 4)
                .mapToObj(component -> level(y * width + x, component))
                .toList();
    }

    /// The components that the format has: bytes for an 8-bit colour, and else the numbers that a shader reads.
    public String describe(int x, int y) {
        int texel = y * width + x;
        var text = new StringJoiner(", ");
        for (int component = 0; component < format.components(); component++) {
            if (isBytes(format)) {
                text.add(String.valueOf(level(texel, component)));
            } else {
                double value = value(texel, component);
                text.add(isInteger() ? String.valueOf((long) value) : String.valueOf((float) value));
            }
        }
        return text.toString();
    }

    /// An opaque picture. Depths and integers are stretched over the range that they span, as else they all look
    /// alike.
    public Picture picture(Channel channel) {
        IntBinaryOperator levels = isInteger() || format.hasDepth() ? stretched() : this::level;
        boolean isGrey = channel != Channel.RGB || format.components() == 1;
        int only = Math.max(0, channel.ordinal() - 1);
        int[] argb = new int[width * height];
        for (int texel = 0; texel < argb.length; texel++) {
            int rgb = isGrey
                    ? levels.applyAsInt(texel, only) * 0x010101
                    : levels.applyAsInt(texel, 0) << 16
                            | levels.applyAsInt(texel, 1) << 8
                            | levels.applyAsInt(texel, 2);
            argb[texel] = 0xFF000000 | rgb;
        }
        return new Picture(width, height, argb);
    }

    /// A component from 0 to 255. Texels count along the rows.
    public int level(int texel, int component) {
        if (words.length == width * height) {
            boolean isSwapped = component % 2 == 0
                    && (format == TextureFormat.BGRA8UNORM || format == TextureFormat.BGRA8UNORM_SRGB);
            return words[texel] >> (8 * (isSwapped ? 2 - component : component)) & BYTE;
        }
        double value = value(texel, component);
        if (component < 3 && format.isSrgb()) {
            value = value <= 0.0031308 ? value * 12.92 : 1.055 * Math.pow(value, 1 / 2.4) - 0.055;
        }
        return toByte(isInteger() ? value / BYTE : value);
    }

    private IntBinaryOperator stretched() {
        var range = new DoubleSummaryStatistics();
        for (int texel = 0; texel < width * height; texel++) {
            for (int component = 0; component < format.components(); component++) {
                range.accept(value(texel, component));
            }
        }
        double low = range.getMin() < range.getMax() ? range.getMin() : 0;
        double span = range.getMax() > low ? range.getMax() - low : 1;
        return (texel, component) -> toByte((value(texel, component) - low) / span);
    }

    private static int toByte(double unit) {
        return Math.clamp(Math.round(unit * BYTE), 0, BYTE);
    }

    private boolean isInteger() {
        return format.sampleType() == TextureSampleType.UINT || format.sampleType() == TextureSampleType.SINT;
    }

    private double value(int texel, int component) {
        int bits = words[texel * 4 + component];
        if (isInteger()) {
            return (double) (format.sampleType() == TextureSampleType.UINT ? Integer.toUnsignedLong(bits) : bits);
        }
        return Float.intBitsToFloat(bits);
    }
}
