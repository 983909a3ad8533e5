/// Source text to tokens, and tokens to a syntax tree. Knows nothing of names or types.
@NullMarked
package bundlescope.wgsl.syntax;

import org.jspecify.annotations.NullMarked;
