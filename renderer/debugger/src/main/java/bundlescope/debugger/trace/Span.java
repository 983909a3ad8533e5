package bundlescope.debugger.trace;

/// A part of a resource, from `start` up to `end`: bytes of a buffer, or texels of a texture as [Texels] numbers them.
public record Span(long start, long end) {
    public static Span of(long offset, long size) {
        return new Span(offset, offset + size);
    }

    public boolean isEmpty() {
        return end <= start;
    }

    /// What the two have in common, which may be empty.
    public Span within(Span other) {
        return new Span(Math.max(start, other.start), Math.min(end, other.end));
    }
}
