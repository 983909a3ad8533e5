/// `bundlescope check`.
@NullMarked
package bundlescope.app.check;

import org.jspecify.annotations.NullMarked;
