/// The command tree, and the Edit menu that works on its selection.
@NullMarked
package bundlescope.ui.tree;

import org.jspecify.annotations.NullMarked;
