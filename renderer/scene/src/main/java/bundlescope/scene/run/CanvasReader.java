package bundlescope.scene.run;

import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.TextureFormat;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Reads the canvas texture back as a [Picture].
final class CanvasReader {
    private static final int OPAQUE = 0xFF00_0000;
    private static final int CHANNELS = 4;

    private CanvasReader() {}

    /// A texture that the scene has destroyed shows as a browser shows it: transparent black.
    static Optional<Picture> read(GpuDevice device, GpuTexture texture, boolean opaque, @Nullable Picture spare) {
        if (!texture.isValid()) {
            return Optional.empty();
        }
        int width = (int) texture.size().width();
        int height = (int) texture.size().height();
        int[] pixels = spare != null && spare.argb().length == width * height ? spare.argb() : new int[width * height];
        if (texture.isDestroyed() || device.isDestroyed()) {
            Arrays.fill(pixels, 0);
        } else if (texture.format() == TextureFormat.RGBA16FLOAT) {
            short[] halves = new short[CHANNELS * pixels.length];
            copy(device, texture, MemorySegment.ofArray(halves));
            fromHalves(halves, pixels);
        } else {
            copy(device, texture, MemorySegment.ofArray(pixels));
            if (texture.format() == TextureFormat.RGBA8UNORM) {
                swapRedAndBlue(pixels);
            }
        }
        for (int i = 0; opaque && i < pixels.length; i++) {
            pixels[i] |= OPAQUE;
        }
        return Optional.of(new Picture(width, height, pixels));
    }

    private static void copy(GpuDevice device, GpuTexture texture, MemorySegment into) {
        device.backend().readTexture(new TexelCopyTextureInfo(texture), texture.size(), into);
    }

    private static void swapRedAndBlue(int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), Byte.SIZE);
        }
    }

    private static void fromHalves(short[] halves, int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            int red = CHANNELS * i;
            pixels[i] = unorm(halves[red + 3]) << 24
                    | unorm(halves[red]) << 16
                    | unorm(halves[red + 1]) << 8
                    | unorm(halves[red + 2]);
        }
    }

    private static int unorm(short half) {
        return Math.round(Math.clamp(Float.float16ToFloat(half), 0f, 1f) * 255);
    }
}
