package bundlescope.webgpu.type;

/// A box of a texture's aspects, mip levels and array layers. A 3D texture has one layer.
public record Subresources(int aspects, int baseMip, int mipCount, int baseLayer, int layerCount) {
    public boolean overlaps(Subresources other) {
        return (aspects & other.aspects) != 0
                && baseMip < other.baseMip + other.mipCount
                && other.baseMip < baseMip + mipCount
                && baseLayer < other.baseLayer + other.layerCount
                && other.baseLayer < baseLayer + layerCount;
    }

    public Subresources withAspects(int only) {
        return new Subresources(only, baseMip, mipCount, baseLayer, layerCount);
    }
}
