package bundlescope.ui.code;

import java.util.ArrayList;
import java.util.List;

/// The one replacement that turns a text into another, so that the caret and the scroll position stay put.
record TextPatch(int start, int end, String inserted) {
    /// Whole blocks are compared by the processor's wide instructions.
    private static final List<Integer> BLOCKS = List.of(4096, 1);

    static TextPatch between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        for (int block : BLOCKS) {
            while (head + block <= shorter && before.regionMatches(head, after, head, block)) {
                head += block;
            }
        }
        int tail = 0;
        for (int block : BLOCKS) {
            while (head + tail + block <= shorter
                    && before.regionMatches(
                            before.length() - tail - block, after, after.length() - tail - block, block)) {
                tail += block;
            }
        }
        return new TextPatch(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    /// Patches that do the same in turn, of which none removes or inserts more than `most` characters.
    List<TextPatch> inPieces(int most) {
        var pieces = new ArrayList<TextPatch>();
        int left = end;
        for (; left - start > most; left -= most) {
            pieces.add(new TextPatch(left - most, left, ""));
        }
        pieces.add(new TextPatch(start, left, inserted.substring(0, Math.min(most, inserted.length()))));
        for (int from = most; from < inserted.length(); from += most) {
            String piece = inserted.substring(from, Math.min(from + most, inserted.length()));
            pieces.add(new TextPatch(start + from, start + from, piece));
        }
        return pieces;
    }
}
