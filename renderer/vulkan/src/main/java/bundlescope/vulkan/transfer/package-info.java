/// Moves data: uploads, copies, zeroing and reading back.
@NullMarked
package bundlescope.vulkan.transfer;

import org.jspecify.annotations.NullMarked;
