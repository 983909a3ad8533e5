/// Opening and saving the document, and all that keeps the user's work safe: the prompt, the watch on the file, and
/// recovery after a kill.
@NullMarked
package bundlescope.ui.files;

import org.jspecify.annotations.NullMarked;
