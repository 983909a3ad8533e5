package bundlescope.vulkan.resource;

import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.Subresources;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/// The subresources of a texture that must read as zeros and have not been cleared yet. There is a bit for each
/// layer of each level, in two planes: the stencil aspect, and the other one.
public final class StaleSubresources {
    private static final int[] PLANES = {Aspects.COLOR | Aspects.DEPTH, Aspects.STENCIL};

    private final TextureShape shape;
    private final BitSet bits = new BitSet();

    public StaleSubresources(TextureShape shape) {
        this.shape = shape;
    }

    public boolean isEmpty() {
        return bits.isEmpty();
    }

    public void set(Subresources range, boolean isStale) {
        for (int plane = 0; plane < PLANES.length; plane++) {
            for (int mip = 0; mip < range.mipCount() && (range.aspects() & PLANES[plane]) != 0; mip++) {
                int first = firstBit(plane, range.baseMip() + mip) + range.baseLayer();
                bits.set(first, first + range.layerCount(), isStale);
            }
        }
    }

    /// The stale parts of a range, each a run of layers in one aspect and level.
    public List<Subresources> within(Subresources range) {
        List<Subresources> runs = new ArrayList<>();
        for (int plane = 0; plane < PLANES.length; plane++) {
            int aspect = range.aspects() & PLANES[plane];
            for (int mip = range.baseMip(); aspect != 0 && mip < range.baseMip() + range.mipCount(); mip++) {
                int base = firstBit(plane, mip);
                int limit = base + range.baseLayer() + range.layerCount();
                int start = bits.nextSetBit(base + range.baseLayer());
                while (start >= 0 && start < limit) {
                    int end = Math.min(bits.nextClearBit(start), limit);
                    runs.add(new Subresources(aspect, mip, 1, start - base, end - start));
                    start = bits.nextSetBit(end);
                }
            }
        }
        return runs;
    }

    private int firstBit(int plane, int mip) {
        return (plane * shape.mips() + mip) * shape.layers();
    }
}
