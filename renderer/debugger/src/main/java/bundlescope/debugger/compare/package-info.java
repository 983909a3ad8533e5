/// Answers "should I bundle this?": times a scene drawn directly and from bundles, and judges the difference.
@NullMarked
package bundlescope.debugger.compare;

import org.jspecify.annotations.NullMarked;
