package bundlescope.wgsl.types;

/// `buffer` or `buffer<N>`: bytes that `bufferView` and `bufferArrayView` give a type.
public record BufferType(Extent extent) implements Type {
    @Override
    public long size() {
        return extent instanceof Extent.Fixed(long bytes) ? bytes : 0;
    }

    @Override
    public String toString() {
        return extent instanceof Extent.Unsized ? "buffer" : "buffer<" + extent.spelling() + ">";
    }
}
