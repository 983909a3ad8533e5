package bundlescope.wgsl.types;

/// `array<T, N>` or `array<T>`.
public record ArrayType(Type element, Extent extent) implements Type {
    public ArrayType(Type element, long count) {
        this(element, new Extent.Fixed(count));
    }

    public boolean isRuntimeSized() {
        return extent instanceof Extent.Unsized;
    }

    /// The number of elements, or 1 if it is not fixed.
    public long count() {
        return extent.minimum();
    }

    /// The bytes from one element to the next.
    public long stride() {
        // An array's size is a multiple of its alignment already, which keeps nested arrays linear in their depth.
        return element instanceof ArrayType ? element.size() : Type.roundUp(element.size(), element.align());
    }

    @Override
    public long size() {
        return count() * stride();
    }

    @Override
    public long align() {
        return element.align();
    }

    @Override
    public String toString() {
        return "array<" + element + (isRuntimeSized() ? "" : ", " + extent.spelling()) + ">";
    }
}
