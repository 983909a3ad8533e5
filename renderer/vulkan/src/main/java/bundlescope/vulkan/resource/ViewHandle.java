package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK11.*;

import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.Gpu;
import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureViewDimension;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkImageViewUsageCreateInfo;

/// A view, which its texture owns. The `VkImageView` is made at first use, as WebGPU allows views that Vulkan
/// does not: of a destroyed texture, or of one that is only for copies.
public final class ViewHandle implements Handle {
    private final Gpu gpu;
    private final TextureHandle texture;
    private final TextureFormat format;
    private final int vkFormat;
    private final TextureViewDimension dimension;
    private final Subresources range;
    private long vk;

    ViewHandle(
            Gpu gpu,
            TextureHandle texture,
            TextureFormat format,
            int vkFormat,
            TextureViewDimension dimension,
            Subresources range) {
        this.gpu = gpu;
        this.texture = texture;
        this.format = format;
        this.vkFormat = vkFormat;
        this.dimension = dimension;
        this.range = range;
    }

    public static ViewHandle of(GpuTextureView view) {
        return (ViewHandle) view.handle();
    }

    public TextureHandle texture() {
        return texture;
    }

    public TextureFormat format() {
        return format;
    }

    public Subresources range() {
        return range;
    }

    boolean shows(TextureFormat otherFormat, TextureViewDimension otherDimension, Subresources otherRange) {
        return format == otherFormat && dimension == otherDimension && range.equals(otherRange);
    }

    /// The view to attach to a pass: this one, or for a 3D view one of its slices.
    public ViewHandle attachable(int depthSlice) {
        return dimension == TextureViewDimension.D3
                ? texture.view(
                        format,
                        TextureViewDimension.D2,
                        new Subresources(range.aspects(), range.baseMip(), 1, depthSlice, 1))
                : this;
    }

    /// The `VkImageView`.
    public long vk() {
        if (vk == VK_NULL_HANDLE) {
            vk = create();
            gpu.census().add(Census.Kind.IMAGE_VIEW, 1);
        }
        return vk;
    }

    private long create() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(texture.vk())
                    .viewType(Enums.vk(dimension))
                    .format(vkFormat);
            TextureHandle.describe(range, info.subresourceRange());
            if (format.isSrgb()) {
                info.pNext(VkImageViewUsageCreateInfo.calloc(stack)
                        .sType$Default()
                        .usage(texture.usage() & ~VK_IMAGE_USAGE_STORAGE_BIT));
            }
            return Gpu.create("vkCreateImageView", out -> vkCreateImageView(gpu.device(), info, null, out));
        }
    }

    void free() {
        if (vk != VK_NULL_HANDLE) {
            vkDestroyImageView(gpu.device(), vk, null);
            gpu.census().add(Census.Kind.IMAGE_VIEW, -1);
        }
    }
}
