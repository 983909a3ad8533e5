/// The back end on Vulkan.
@NullMarked
package bundlescope.vulkan;

import org.jspecify.annotations.NullMarked;
