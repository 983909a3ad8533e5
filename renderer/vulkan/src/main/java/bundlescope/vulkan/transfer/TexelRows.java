package bundlescope.vulkan.transfer;

/// Where texels lie in a `VkBuffer`.
///
/// @param rowLength the stride of rows in texels, or 0 if they are tightly packed
/// @param imageHeight the stride of images in rows of texels, or 0 likewise
record TexelRows(long buffer, long offset, int rowLength, int imageHeight) {
    static TexelRows packed(long buffer, long offset) {
        return new TexelRows(buffer, offset, 0, 0);
    }
}
