/// Scopes: which declaration each name means, and the order in which declarations depend on each other.
@NullMarked
package bundlescope.wgsl.names;

import org.jspecify.annotations.NullMarked;
