/// The analyses of checked functions: behaviours, aliasing and other effects, and uniformity.
@NullMarked
package bundlescope.wgsl.analysis;

import org.jspecify.annotations.NullMarked;
