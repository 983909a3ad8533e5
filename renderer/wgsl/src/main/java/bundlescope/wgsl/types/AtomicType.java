package bundlescope.wgsl.types;

/// `atomic<i32>` or `atomic<u32>`.
public record AtomicType(ScalarType element) implements Type {
    @Override
    public long size() {
        return element.size();
    }

    @Override
    public long align() {
        return element.align();
    }

    @Override
    public String toString() {
        return "atomic<" + element + ">";
    }
}
