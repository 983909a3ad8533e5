package bundlescope.scene.machine;

import bundlescope.scene.CanvasSettings;
import bundlescope.scene.json.JsonNumber;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.IdlEnum;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A scene's `context`: a canvas with no window, whose texture is made when it is first asked for.
public final class Canvas {
    private final GpuDevice device;
    private final TextureFormat format;
    private final List<TextureFormat> viewFormats;
    private final long usage;
    private final double[] numbers;
    private @Nullable GpuTexture texture;
    private long makingNanos;

    /// @param numbers the machine's, where `width` and `height` live
    Canvas(GpuDevice device, CanvasSettings settings, double[] numbers) {
        this.device = device;
        this.numbers = numbers;
        format = formatNamed(settings.format());
        viewFormats = settings.viewFormats().stream().map(Canvas::formatNamed).toList();
        usage = settings.usage() | TextureUsage.COPY_SRC;
        numbers[Layout.WIDTH] = settings.width();
        numbers[Layout.HEIGHT] = settings.height();
    }

    public GpuTexture getCurrentTexture() {
        if (texture == null) {
            long start = System.nanoTime();
            Extent3D size = new Extent3D((long) numbers[Layout.WIDTH], (long) numbers[Layout.HEIGHT], 1);
            texture = device.createTexture(
                    new TextureDescriptor("canvas", size, 1, 1, TextureDimension.D2, format, usage, viewFormats, null));
            makingNanos += System.nanoTime() - start;
        }
        return texture;
    }

    /// All the time spent on making textures. It is no cost of the scene's, as a real canvas has them ready.
    public long makingNanos() {
        return makingNanos;
    }

    /// The present texture, or null if nothing has asked for one since it last expired.
    public @Nullable GpuTexture texture() {
        return texture;
    }

    public void resize(double width, double height) {
        if (!(width >= 1 && height >= 1)) {
            throw SceneRule.CANVAS_SIZE.typeError(JsonNumber.format(width), JsonNumber.format(height));
        }
        expire();
        numbers[Layout.WIDTH] = (int) width;
        numbers[Layout.HEIGHT] = (int) height;
    }

    /// Destroys the present texture, as the end of a browser's frame does.
    public void expire() {
        if (texture != null) {
            texture.destroy();
            texture = null;
        }
    }

    private static TextureFormat formatNamed(String name) {
        return IdlEnum.find(TextureFormat.class, name).orElseThrow();
    }
}
