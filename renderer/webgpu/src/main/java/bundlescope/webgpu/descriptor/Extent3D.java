package bundlescope.webgpu.descriptor;

/// The size of a texture or of a copy.
public record Extent3D(long width, long height, long depthOrArrayLayers) {
    public boolean isEmpty() {
        return width == 0 || height == 0 || depthOrArrayLayers == 0;
    }

    @Override
    public String toString() {
        return width + "x" + height + "x" + depthOrArrayLayers;
    }
}
