/// The back end on Vulkan, and the only user of LWJGL. Other modules need [bundlescope.vulkan.VulkanAdapter].
@NullMarked
package bundlescope.vulkan;

import org.jspecify.annotations.NullMarked;
