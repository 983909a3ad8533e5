/// Finds valid calls with a wrong or slow result in a trace: one small class for each rule.
@NullMarked
package bundlescope.debugger.warning;

import org.jspecify.annotations.NullMarked;
