/// What a shader shows to the WebGPU API: entry points, their resources, inputs and outputs.
@NullMarked
package bundlescope.wgsl.reflect;

import org.jspecify.annotations.NullMarked;
