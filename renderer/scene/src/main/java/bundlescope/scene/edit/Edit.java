package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import java.util.List;

/// The outcome of an edit.
///
/// @param selection the places in the new scene that the user should now be looking at
public record Edit(Scene scene, List<Pointer> selection) {
    public Edit {
        selection = List.copyOf(selection);
    }

    public Edit(Scene scene, Pointer selection) {
        this(scene, List.of(selection));
    }
}
