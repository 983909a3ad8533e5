/// The forms of steps and of the scene's settings, made from the types in the catalogue of calls.
@NullMarked
package bundlescope.ui.form;

import org.jspecify.annotations.NullMarked;
