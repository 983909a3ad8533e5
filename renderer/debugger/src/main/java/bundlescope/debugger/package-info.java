/// Tracing, warnings, stepping, pixel history, comparison, minimising and export.
@NullMarked
package bundlescope.debugger;

import org.jspecify.annotations.NullMarked;
