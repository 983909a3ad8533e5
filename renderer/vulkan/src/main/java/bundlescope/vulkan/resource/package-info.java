/// Buffers, textures, samplers and query sets in Vulkan, and how long objects live.
@NullMarked
package bundlescope.vulkan.resource;

import org.jspecify.annotations.NullMarked;
