/// Constant evaluation: literals, conversions, operators and builtin functions on values. Knows nothing of syntax.
@NullMarked
package bundlescope.wgsl.eval;

import org.jspecify.annotations.NullMarked;
