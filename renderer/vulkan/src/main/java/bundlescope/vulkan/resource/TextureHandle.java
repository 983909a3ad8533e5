package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK11.*;

import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.queue.Tracked;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import bundlescope.webgpu.type.TextureViewDimension;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageFormatListCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;

/// A texture and its views. From its first use on, the image stays in the general layout.
public final class TextureHandle extends Tracked implements Owned {
    private record ViewKey(TextureFormat format, TextureViewDimension dimension, Subresources range) {}

    private final Gpu gpu;
    private final Formats formats;
    private final TextureShape shape;
    private final int usage;
    private final Allocation allocation;
    private final Unzeroed unzeroed;
    private final StaleSubresources stale;
    private final Map<ViewKey, ViewHandle> views = new HashMap<>();
    private @Nullable ViewHandle lastView;
    private boolean hasLayout;

    public TextureHandle(Gpu gpu, Formats formats, TextureDescriptor descriptor, Unzeroed unzeroed) {
        this.gpu = gpu;
        this.formats = formats;
        this.unzeroed = unzeroed;
        shape = TextureShape.of(descriptor);
        usage = usage(descriptor);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            allocation = gpu.allocator().image(imageInfo(stack, descriptor));
        }
        stale = new StaleSubresources(shape);
        markStale(shape.whole());
    }

    public static TextureHandle of(GpuTexture texture) {
        return (TextureHandle) texture.handle();
    }

    private static int usage(TextureDescriptor descriptor) {
        long usage = descriptor.usage();
        int attachment = descriptor.format().isColor()
                ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                : VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
        return VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                | ((usage & TextureUsage.TEXTURE_BINDING) == 0 ? 0 : VK_IMAGE_USAGE_SAMPLED_BIT)
                | ((usage & TextureUsage.STORAGE_BINDING) == 0 ? 0 : VK_IMAGE_USAGE_STORAGE_BIT)
                | ((usage & TextureUsage.RENDER_ATTACHMENT) == 0 ? 0 : attachment);
    }

    private VkImageCreateInfo imageInfo(MemoryStack stack, TextureDescriptor descriptor) {
        var info = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(Enums.vk(shape.dimension()))
                .format(formats.vk(shape.format()))
                .mipLevels(shape.mips())
                .arrayLayers(shape.layers())
                .samples(shape.samples())
                .usage(usage);
        info.extent().set(shape.width(), shape.height(), shape.depth());
        if (shape.dimension() == TextureDimension.D2 && shape.width() == shape.height() && shape.layers() >= 6) {
            info.flags(VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT);
        } else if (shape.isVolume() && (usage & VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT) != 0) {
            info.flags(VK_IMAGE_CREATE_2D_ARRAY_COMPATIBLE_BIT);
        }
        // A view can only differ in its sRGB encoding, so there is at most one other format.
        descriptor.viewFormats().stream()
                .filter(format -> format != shape.format())
                .findAny()
                .ifPresent(twin -> info.flags(info.flags() | VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT)
                        .pNext(VkImageFormatListCreateInfo.calloc(stack)
                                .sType$Default()
                                .pViewFormats(stack.ints(info.format(), formats.vk(twin)))));
        return info;
    }

    public TextureShape shape() {
        return shape;
    }

    /// The `VkImage`.
    public long vk() {
        return allocation.handle();
    }

    int usage() {
        return usage;
    }

    /// Equal views share one handle, so that making a view of the canvas each frame costs nothing.
    public ViewHandle view(TextureFormat format, TextureViewDimension dimension, Subresources range) {
        if (lastView == null || !lastView.shows(format, dimension, range)) {
            // One aspect of a combined format is viewed in the image's own format.
            int vkFormat = formats.vk(format.isColor() ? format : shape.format());
            lastView = views.computeIfAbsent(
                    new ViewKey(format, dimension, range),
                    _ -> new ViewHandle(gpu, this, format, vkFormat, dimension, range));
        }
        return lastView;
    }

    /// Takes the image out of the undefined layout before its first use.
    public void ensureLayout(Timeline timeline) {
        if (hasLayout) {
            return;
        }
        hasLayout = true;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var barrier = VkImageMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT)
                    .oldLayout(VK_IMAGE_LAYOUT_UNDEFINED)
                    .newLayout(VK_IMAGE_LAYOUT_GENERAL)
                    .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                    .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                    .image(vk());
            describe(shape.whole().withAspects(formats.imageAspects(shape.format())), barrier.subresourceRange())
                    .layerCount(VK_REMAINING_ARRAY_LAYERS);
            vkCmdPipelineBarrier(
                    timeline.commands(),
                    VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                    VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                    0,
                    null,
                    null,
                    barrier);
        }
    }

    public static VkImageSubresourceRange describe(Subresources range, VkImageSubresourceRange into) {
        return into.set(range.aspects(), range.baseMip(), range.mipCount(), range.baseLayer(), range.layerCount());
    }

    public List<Subresources> staleWithin(Subresources range) {
        return stale.isEmpty() ? List.of() : stale.within(range);
    }

    public void markStale(Subresources range) {
        stale.set(range, true);
        if ((usage & (VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT)) != 0) {
            unzeroed.textures().add(this);
        }
    }

    public void markWritten(Subresources range) {
        if (!stale.isEmpty()) {
            stale.set(range, false);
            if (stale.isEmpty()) {
                unzeroed.textures().remove(this);
            }
        }
    }

    @Override
    public void retire() {
        unzeroed.textures().remove(this);
    }

    @Override
    public void free() {
        views.values().forEach(ViewHandle::free);
        allocation.free();
    }
}
