/// Lessons and sample scenes.
@NullMarked
package bundlescope.samples;

import org.jspecify.annotations.NullMarked;
