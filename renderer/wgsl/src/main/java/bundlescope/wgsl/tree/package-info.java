/// The checked tree: typed, with names resolved, constants folded, and every load and conversion spelt out.
/// The analyses and the back end read it; only the checker makes it.
@NullMarked
package bundlescope.wgsl.tree;

import org.jspecify.annotations.NullMarked;
