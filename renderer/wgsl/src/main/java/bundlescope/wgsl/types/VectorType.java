package bundlescope.wgsl.types;

/// `vecN<T>`.
public record VectorType(ScalarType scalar, int length) implements Type {
    @Override
    public long size() {
        return length * scalar.size();
    }

    @Override
    public long align() {
        return (length == 2 ? 2 : 4) * scalar.size();
    }

    @Override
    public String toString() {
        return "vec" + length + "<" + scalar + ">";
    }
}
