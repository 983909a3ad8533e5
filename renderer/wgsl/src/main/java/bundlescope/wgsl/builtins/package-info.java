/// The overloads of operators and builtin functions, as tables, and how a call finds its row.
@NullMarked
package bundlescope.wgsl.builtins;

import org.jspecify.annotations.NullMarked;
