/// WebGPU as a Java API: [bundlescope.webgpu.GpuDevice] makes every object, and each call is checked by the
/// specification's rules.
/// What is valid goes to a back end. A device and its objects belong to one thread. Knows nothing of Vulkan, JavaFX or
/// files.
@NullMarked
package bundlescope.webgpu;

import org.jspecify.annotations.NullMarked;
