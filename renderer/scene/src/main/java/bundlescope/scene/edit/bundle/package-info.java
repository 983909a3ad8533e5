/// "Record as bundle" and its inverse, "Inline bundle". Each keeps the picture, or declines and says why.
@NullMarked
package bundlescope.scene.edit.bundle;

import org.jspecify.annotations.NullMarked;
