package bundlescope.debugger.trace;

import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.Origin3D;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.Subresources;
import java.util.List;
import java.util.stream.IntStream;

/// Numbers a texture's texels by level, slice, row and column, so that a part of it is a [Span] as in a buffer.
/// Every level takes as many numbers as the first.
final class Texels {
    /// A write with more rows than this stands as the one span around it.
    private static final int MOST_ROWS = 4_096;

    private Texels() {}

    /// The span around a view in each of its levels.
    static List<Span> of(GpuTextureView view) {
        GpuTexture texture = view.texture();
        Subresources range = view.range();
        long slices = texture.layerCount() == 1 ? texture.size().depthOrArrayLayers() : range.layerCount();
        return IntStream.range(range.baseMip(), range.baseMip() + range.mipCount())
                .mapToObj(level -> new Span(
                        number(texture, level, range.baseLayer(), 0),
                        number(texture, level, range.baseLayer() + slices, 0)))
                .toList();
    }

    /// The span from the first texel of a copy to its last.
    static Span around(TexelCopyTextureInfo place, Extent3D size) {
        return new Span(
                row(place, size, 0, 0).start(),
                row(place, size, size.depthOrArrayLayers() - 1, size.height() - 1)
                        .end());
    }

    /// Just the texels of a copy.
    static List<Span> of(TexelCopyTextureInfo place, Extent3D size) {
        Span around = around(place, size);
        long rows = size.height() * size.depthOrArrayLayers();
        if (rows > MOST_ROWS || around.end() - around.start() == rows * size.width()) {
            return List.of(around);
        }
        return IntStream.range(0, (int) rows)
                .mapToObj(row -> row(place, size, row / size.height(), row % size.height()))
                .toList();
    }

    private static Span row(TexelCopyTextureInfo place, Extent3D size, long slice, long row) {
        Origin3D first = place.origin();
        return Span.of(
                number(place.texture(), place.mipLevel(), first.z() + slice, first.y() + row) + first.x(),
                size.width());
    }

    private static long number(GpuTexture texture, long level, long slice, long row) {
        Extent3D size = texture.size();
        return ((level * size.depthOrArrayLayers() + slice) * size.height() + row) * size.width();
    }
}
