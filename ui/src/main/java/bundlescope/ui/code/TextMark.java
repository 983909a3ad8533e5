package bundlescope.ui.code;

/// A problem shown at a range of the text, `end` excluded.
public record TextMark(int start, int end, boolean error, String message) {
    /// An empty range still underlines one character, or it could not be seen.
    boolean covers(int offset) {
        return offset >= start && offset < Math.max(end, start + 1);
    }

    /// The same mark after `removed` characters at `position` gave way to `inserted` ones.
    TextMark shifted(int position, int removed, int inserted) {
        return new TextMark(
                shift(start, position, removed, inserted), shift(end, position, removed, inserted), error, message);
    }

    static int shift(int offset, int position, int removed, int inserted) {
        return offset <= position ? offset : Math.max(position, offset - removed) + inserted;
    }
}
