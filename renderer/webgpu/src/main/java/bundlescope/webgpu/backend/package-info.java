/// What a back end must do, and one that does nothing. A back end is given only what is valid.
@NullMarked
package bundlescope.webgpu.backend;

import org.jspecify.annotations.NullMarked;
