package bundlescope.scene.json;

/// A stretch of text.
///
/// @param start the offset of its first character (of its first byte, where it was read from bytes)
/// @param end the offset just after it
/// @param line the line of its start, from 1
/// @param column the column of its start, from 1
public record Span(int start, int end, int line, int column) {}
