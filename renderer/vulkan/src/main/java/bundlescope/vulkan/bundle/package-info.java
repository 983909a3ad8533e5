/// Decides which bundles run as secondary command buffers, and keeps those.
@NullMarked
package bundlescope.vulkan.bundle;

import org.jspecify.annotations.NullMarked;
