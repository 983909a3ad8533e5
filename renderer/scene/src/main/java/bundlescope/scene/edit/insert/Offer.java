package bundlescope.scene.edit.insert;

import bundlescope.scene.edit.Edit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Something that can be inserted at a place.
///
/// @param heading the part of the palette that it belongs to
/// @param name a method's name, or the title of a block or a group of steps
/// @param caution why it will fail at this place, if it will
/// @param insertion makes the edit, given an id that it should use if it can
public record Offer(
        Kind kind,
        String heading,
        String name,
        String help,
        @Nullable String caution,
        Function<String, Edit> insertion) {
    public enum Kind {
        CALL,
        BLOCK,
        READY_MADE
    }

    public Edit insert() {
        return insertion.apply("");
    }
}
