/// WebGPU's enums, flags and limits, and the tables of formats. Uses no other package.
@NullMarked
package bundlescope.webgpu.type;

import org.jspecify.annotations.NullMarked;
