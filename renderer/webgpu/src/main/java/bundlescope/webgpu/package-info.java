/// WebGPU's objects and rules as a Java API, over a back end.
@NullMarked
package bundlescope.webgpu;

import org.jspecify.annotations.NullMarked;
