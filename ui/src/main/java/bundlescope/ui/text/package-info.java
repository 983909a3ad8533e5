/// The editors of the scene's JSON and of its shaders, in step with the document and the selection.
@NullMarked
package bundlescope.ui.text;

import org.jspecify.annotations.NullMarked;
