/// Reads and decodes the buffers and textures of a captured frame, and says who uses them.
@NullMarked
package bundlescope.debugger.resource;

import org.jspecify.annotations.NullMarked;
