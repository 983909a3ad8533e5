/// Runs whole passes: their attachments, queries and barriers.
@NullMarked
package bundlescope.vulkan.pass;

import org.jspecify.annotations.NullMarked;
