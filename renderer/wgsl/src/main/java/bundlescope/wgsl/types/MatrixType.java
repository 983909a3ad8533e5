package bundlescope.wgsl.types;

/// `matCxR<T>`, stored column by column.
public record MatrixType(ScalarType scalar, int columns, int rows) implements Type {
    public VectorType column() {
        return new VectorType(scalar, rows);
    }

    /// The bytes from one column to the next.
    public long stride() {
        return align();
    }

    @Override
    public long size() {
        return columns * stride();
    }

    @Override
    public long align() {
        return column().align();
    }

    @Override
    public String toString() {
        return "mat" + columns + "x" + rows + "<" + scalar + ">";
    }
}
