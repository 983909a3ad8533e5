/// Errors as data: a rule, its values, where it surfaces and what caused it.
@NullMarked
package bundlescope.webgpu.diagnostic;

import org.jspecify.annotations.NullMarked;
