/// Records the commands inside render and compute passes.
@NullMarked
package bundlescope.vulkan.record;

import org.jspecify.annotations.NullMarked;
