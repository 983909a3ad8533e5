/// A run's errors and warnings as a person wants them listed, and the fixes that a trace shows to work.
@NullMarked
package bundlescope.debugger.problem;

import org.jspecify.annotations.NullMarked;
