/// The view model that the tree, the palette, the forms and the text editors edit the document through.
@NullMarked
package bundlescope.ui.editing;

import org.jspecify.annotations.NullMarked;
