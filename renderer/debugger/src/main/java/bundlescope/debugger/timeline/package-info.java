/// A trace across frames: what happened to each bundle, and to what it reads.
@NullMarked
package bundlescope.debugger.timeline;

import org.jspecify.annotations.NullMarked;
