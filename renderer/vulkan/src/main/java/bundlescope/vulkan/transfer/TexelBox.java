package bundlescope.vulkan.transfer;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.vulkan.resource.TextureHandle;
import bundlescope.vulkan.resource.TextureShape;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferInfo;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureFormat;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkOffset3D;

/// The texture side of a copy, in Vulkan's terms. Layers are in the range, and `z` and `depth` are for 3D only.
/// WebGPU measures a compressed level in whole blocks, while here the size stops at the level's edge.
record TexelBox(TextureHandle texture, Subresources range, int x, int y, int z, int width, int height, int depth) {
    static TexelBox of(TexelCopyTextureInfo place, Extent3D size) {
        TextureHandle texture = TextureHandle.of(place.texture());
        TextureShape shape = texture.shape();
        int mip = (int) place.mipLevel();
        int x = (int) place.origin().x();
        int y = (int) place.origin().y();
        return new TexelBox(
                texture,
                place.subresources(size),
                x,
                y,
                shape.isVolume() ? (int) place.origin().z() : 0,
                Math.min((int) size.width(), shape.width(mip) - x),
                Math.min((int) size.height(), shape.height(mip) - y),
                shape.isVolume() ? (int) size.depthOrArrayLayers() : 1);
    }

    static TexelBox wholeLevel(TextureHandle texture, int mip, int layer) {
        TextureShape shape = texture.shape();
        var range = new Subresources(shape.format().aspects(), mip, 1, layer, 1);
        return new TexelBox(texture, range, 0, 0, 0, shape.width(mip), shape.height(mip), shape.depth(mip));
    }

    private TextureFormat format() {
        return texture.shape().format();
    }

    /// The bytes of a texel or compressed block in a buffer.
    int blockBytes() {
        return switch (range.aspects()) {
            case Aspects.STENCIL -> 1;
            case Aspects.DEPTH -> Math.min(Float.BYTES, format().blockBytes());
            default -> format().blockBytes();
        };
    }

    long rowBytes() {
        return (long) Math.ceilDiv(width, format().blockWidth()) * blockBytes();
    }

    int rowCount() {
        return Math.ceilDiv(height, format().blockHeight());
    }

    int imageCount() {
        return depth * range.layerCount();
    }

    long packedBytes() {
        return rowBytes() * rowCount() * imageCount();
    }

    /// How this box lies in a WebGPU buffer. A stride that is never stepped over may be too large for Vulkan.
    TexelRows rowsIn(TexelCopyBufferInfo place) {
        long rowLength = requireNonNull(place.bytesPerRow()) / blockBytes() * format().blockWidth();
        long imageHeight = requireNonNull(place.rowsPerImage()) * format().blockHeight();
        return new TexelRows(
                BufferHandle.of(place.buffer()).vk(),
                place.offset(),
                rowCount() > 1 || imageCount() > 1 ? (int) rowLength : 0,
                imageCount() > 1 ? (int) imageHeight : 0);
    }

    /// Readies the texture for this box to be written.
    void beforeWrite(Zeroing zeroing) {
        TextureShape shape = texture.shape();
        int mip = range.baseMip();
        if (width == shape.width(mip) && height == shape.height(mip) && depth == shape.depth(mip)) {
            zeroing.beforeOverwrite(texture, range);
        } else {
            zeroing.beforeUse(texture, range);
        }
    }

    void copyFrom(VkCommandBuffer commands, TexelRows rows) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdCopyBufferToImage(commands, rows.buffer(), texture.vk(), VK_IMAGE_LAYOUT_GENERAL, region(stack, rows));
        }
    }

    void copyTo(VkCommandBuffer commands, TexelRows rows) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdCopyImageToBuffer(commands, texture.vk(), VK_IMAGE_LAYOUT_GENERAL, rows.buffer(), region(stack, rows));
        }
    }

    private VkBufferImageCopy.Buffer region(MemoryStack stack, TexelRows rows) {
        var region = VkBufferImageCopy.malloc(1, stack)
                .bufferOffset(rows.offset())
                .bufferRowLength(rows.rowLength())
                .bufferImageHeight(rows.imageHeight());
        describe(region.imageSubresource(), region.imageOffset());
        region.imageExtent().set(width, height, depth);
        return region;
    }

    void describe(VkImageSubresourceLayers layers, VkOffset3D offset) {
        layers.set(range.aspects(), range.baseMip(), range.baseLayer(), range.layerCount());
        offset.set(x, y, z);
    }
}
