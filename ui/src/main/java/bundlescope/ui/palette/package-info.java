/// The searchable list of what can be inserted.
@NullMarked
package bundlescope.ui.palette;

import org.jspecify.annotations.NullMarked;
