/// Pipelines and their layouts, shared between WebGPU devices by content.
@NullMarked
package bundlescope.vulkan.pipeline;

import org.jspecify.annotations.NullMarked;
