/// `bundlescope bench`.
@NullMarked
package bundlescope.app.bench;

import org.jspecify.annotations.NullMarked;
