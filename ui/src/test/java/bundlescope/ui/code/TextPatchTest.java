package bundlescope.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class TextPatchTest {
    @Property(seed = "1", tries = 200)
    void itsPiecesTurnOneTextIntoTheOther(
            @ForAll @CharRange(from = 'a', to = 'b') @StringLength(max = 12) String before,
            @ForAll @CharRange(from = 'a', to = 'b') @StringLength(max = 12) String after,
            @ForAll @IntRange(max = 9000) int shared) {
        String margin = "a".repeat(shared);
        var text = new StringBuilder(margin + before + margin);
        TextPatch patch = TextPatch.between(text.toString(), margin + after + margin);
        for (TextPatch piece : patch.inPieces(3)) {
            assertThat(Math.max(piece.end() - piece.start(), piece.inserted().length()))
                    .isLessThanOrEqualTo(3);
            text.replace(piece.start(), piece.end(), piece.inserted());
        }
        assertThat(text).hasToString(margin + after + margin);
        assertThat(patch.inserted().length()).isLessThanOrEqualTo(after.length());
    }
}
