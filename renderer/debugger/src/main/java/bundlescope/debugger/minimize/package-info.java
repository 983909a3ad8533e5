/// Shrinks a scene to what one error, warning or pixel needs.
@NullMarked
package bundlescope.debugger.minimize;

import org.jspecify.annotations.NullMarked;
