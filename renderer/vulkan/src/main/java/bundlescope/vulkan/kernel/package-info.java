/// The back end's own compute shaders: checking indirect arguments and converting timestamps.
@NullMarked
package bundlescope.vulkan.kernel;

import org.jspecify.annotations.NullMarked;
