/// The Problems pane: the document's errors and warnings, with their steps, values and fixes.
@NullMarked
package bundlescope.ui.problem;

import org.jspecify.annotations.NullMarked;
