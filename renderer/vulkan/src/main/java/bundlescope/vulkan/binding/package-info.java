/// Bind group layouts and bind groups as descriptor set layouts and descriptor sets.
@NullMarked
package bundlescope.vulkan.binding;

import org.jspecify.annotations.NullMarked;
