/// Runs a compiled scene on a WebGPU device, frame by frame, and reports its errors, reads, times and picture.
@NullMarked
package bundlescope.scene.run;

import org.jspecify.annotations.NullMarked;
