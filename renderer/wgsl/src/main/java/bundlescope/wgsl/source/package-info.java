/// Places in the source, the error that points at one, and the limits that every input is held to.
@NullMarked
package bundlescope.wgsl.source;

import org.jspecify.annotations.NullMarked;
