package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.Origin3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferInfo;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.TextureRule;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The checks of a copy of `size` texels to or from a texture.
public record CopyChecks(DeviceContext context, Extent3D size) {
    /// Checks a `writeTexture`, and returns the layout with both strides set.
    public TexelCopyBufferLayout write(TexelCopyTextureInfo destination, TexelCopyBufferLayout layout, long available) {
        return checkLinear(layout, available, checkForBytes(destination, true));
    }

    /// Checks a copy between a texture and a buffer, and returns the buffer's side with both strides set.
    TexelCopyBufferInfo withBuffer(TexelCopyTextureInfo image, TexelCopyBufferInfo bytes, boolean toTexture) {
        GpuBuffer buffer = bytes.buffer();
        buffer.checkUse(context, toTexture ? BufferUsage.COPY_SRC : BufferUsage.COPY_DST, 0, 0);
        Bytes.checkAligned("The bytesPerRow", requireNonNullElse(bytes.bytesPerRow(), 0L), 256);
        TextureFormat format = checkForBytes(image, toTexture);
        Bytes.checkAligned("The buffer's offset", bytes.offset(), format.isColor() ? format.blockBytes() : 4);
        TexelCopyBufferLayout layout = checkLinear(bytes.layout(), buffer.size(), format);
        return new TexelCopyBufferInfo(layout.offset(), layout.bytesPerRow(), layout.rowsPerImage(), buffer);
    }

    void between(TexelCopyTextureInfo source, TexelCopyTextureInfo destination) {
        checkRegion(source, TextureUsage.COPY_SRC);
        checkRegion(destination, TextureUsage.COPY_DST);
        GpuTexture from = source.texture();
        GpuTexture to = destination.texture();
        if (from.sampleCount() != to.sampleCount()) {
            throw CopyRule.COPY_TEXTURES_DIFFER.broken("sample count", from.sampleCount(), to.sampleCount());
        }
        if (from.format().withoutSrgb() != to.format().withoutSrgb()) {
            throw CopyRule.COPY_TEXTURES_DIFFER.broken("format", from.format(), to.format());
        }
        for (TexelCopyTextureInfo side : List.of(source, destination)) {
            if (Aspects.of(from.format(), side.aspect()) != from.format().aspects()) {
                throw CopyRule.COPY_ASPECT.broken(side.aspect(), from.format(), "alone between textures");
            }
        }
        if (from == to && source.subresources(size).overlaps(destination.subresources(size))) {
            throw CopyRule.COPY_OVERLAP.broken(from);
        }
    }

    private void checkRegion(TexelCopyTextureInfo image, long usage) {
        GpuTexture texture = image.texture();
        texture.checkUsableWith(context);
        texture.checkUsage(usage);
        TextureFormat format = texture.format();
        if (image.mipLevel() >= texture.mipLevelCount()) {
            throw CopyRule.COPY_MIP_LEVEL.broken(texture, image.mipLevel(), texture.mipLevelCount());
        }
        if (Aspects.of(format, image.aspect()) == 0) {
            throw TextureRule.ASPECT_MISSING.broken(image.aspect(), format);
        }
        Origin3D origin = image.origin();
        Extent3D level = texture.physicalLevelSize(image.mipLevel());
        if (origin.x() + size.width() > level.width()
                || origin.y() + size.height() > level.height()
                || origin.z() + size.depthOrArrayLayers() > level.depthOrArrayLayers()) {
            throw CopyRule.COPY_RANGE.broken(size, List.of(origin.x(), origin.y(), origin.z()), texture, level);
        }
        if (origin.x() % format.blockWidth() != 0
                || origin.y() % format.blockHeight() != 0
                || size.width() % format.blockWidth() != 0
                || size.height() % format.blockHeight() != 0) {
            throw CopyRule.COPY_BLOCKS.broken(format);
        }
        if ((!format.isColor() || texture.sampleCount() > 1)
                && (size.width() != level.width() || size.height() != level.height())) {
            throw CopyRule.COPY_PARTIAL.broken(texture, level, size);
        }
    }

    /// Returns the format that the bytes have.
    private TextureFormat checkForBytes(TexelCopyTextureInfo image, boolean toTexture) {
        checkRegion(image, toTexture ? TextureUsage.COPY_DST : TextureUsage.COPY_SRC);
        GpuTexture texture = image.texture();
        if (texture.sampleCount() > 1) {
            throw CopyRule.COPY_MULTISAMPLED.broken(texture);
        }
        TextureFormat format = requireNonNull(texture.format().aspectFormat(image.aspect()));
        boolean canCopy = !format.hasDepth()
                || format == TextureFormat.DEPTH16UNORM
                || (format == TextureFormat.DEPTH32FLOAT && !toTexture);
        if (!canCopy) {
            throw CopyRule.COPY_ASPECT.broken(image.aspect(), texture.format(), toTexture ? "from bytes" : "to bytes");
        }
        return format;
    }

    private TexelCopyBufferLayout checkLinear(TexelCopyBufferLayout layout, long available, TextureFormat format) {
        long rows = size.height() / format.blockHeight();
        long images = size.depthOrArrayLayers();
        long rowBytes = size.width() / format.blockWidth() * format.blockBytes();
        long bytesPerRow = stride("bytesPerRow", layout.bytesPerRow(), rowBytes, rows > 1 || images > 1);
        long rowsPerImage = stride("rowsPerImage", layout.rowsPerImage(), rows, images > 1);
        // Two 32-bit strides and a depth can pass 63 bits. A double is exact wherever the sum could fit.
        double beforeLast = (double) bytesPerRow * rowsPerImage * (images - 1);
        double last = rows == 0 ? 0 : (double) bytesPerRow * (rows - 1) + rowBytes;
        long needed = images == 0 ? 0 : (long) (beforeLast + last);
        if (needed > available - layout.offset()) {
            throw CopyRule.COPY_DATA_TOO_SMALL.broken(needed, layout.offset(), available);
        }
        return new TexelCopyBufferLayout(layout.offset(), bytesPerRow, rowsPerImage);
    }

    private long stride(String member, @Nullable Long given, long least, boolean isNeeded) {
        if (given == null && isNeeded) {
            throw CopyRule.COPY_STRIDE_MISSING.broken(size, member);
        }
        if (given != null && given < least) {
            throw CopyRule.COPY_STRIDE_TOO_SMALL.broken(member, given, least);
        }
        return requireNonNullElse(given, least);
    }
}
