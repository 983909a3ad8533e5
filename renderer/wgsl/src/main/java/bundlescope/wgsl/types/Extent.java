package bundlescope.wgsl.types;

/// The element count of an array, or the byte count of a buffer.
public sealed interface Extent {
    record Fixed(long count) implements Extent {}

    /// Given by the size of the binding.
    record Unsized() implements Extent {}

    /// Given by an override-expression, so unknown until a pipeline is made.
    ///
    /// Two such extents are equal only if both name the same override; `position` tells other expressions apart.
    record Overridden(String text, int position) implements Extent {}

    /// The count if it is fixed; otherwise 1, the least that it can be.
    default long minimum() {
        return this instanceof Fixed(long count) ? count : 1;
    }

    /// As a template argument; empty if runtime-sized.
    default String spelling() {
        return switch (this) {
            case Fixed(long count) -> Long.toString(count);
            case Unsized _ -> "";
            case Overridden overridden -> overridden.text();
        };
    }
}
