/// The Vulkan instance and device, and what all WebGPU devices on one `VkDevice` share.
@NullMarked
package bundlescope.vulkan.device;

import org.jspecify.annotations.NullMarked;
