/// What can be inserted at a place, and the working defaults that each new step comes with.
@NullMarked
package bundlescope.scene.edit.insert;

import org.jspecify.annotations.NullMarked;
