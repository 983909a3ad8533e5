package bundlescope.wgsl.source;

/// A range of the source in UTF-16 units, `end` excluded.
public record Span(int start, int end) {
    /// From the start of this span to the end of the other.
    public Span to(Span other) {
        return new Span(start, other.end);
    }
}
