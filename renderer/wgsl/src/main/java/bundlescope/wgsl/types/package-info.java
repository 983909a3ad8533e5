/// WGSL's types, with their memory layout and conversions.
@NullMarked
package bundlescope.wgsl.types;

import org.jspecify.annotations.NullMarked;
