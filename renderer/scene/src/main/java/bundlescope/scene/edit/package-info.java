/// Edits as pure functions from one scene to the next, and what they need to know of a scene without running it.
/// An edit gives an [bundlescope.scene.edit.Edit] or throws [bundlescope.scene.edit.EditDeclined].
@NullMarked
package bundlescope.scene.edit;

import org.jspecify.annotations.NullMarked;
