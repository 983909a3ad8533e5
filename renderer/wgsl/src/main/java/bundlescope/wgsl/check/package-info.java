/// Type checking: turns the syntax tree into the checked tree, and holds it to WGSL's rules on the way.
@NullMarked
package bundlescope.wgsl.check;

import org.jspecify.annotations.NullMarked;
