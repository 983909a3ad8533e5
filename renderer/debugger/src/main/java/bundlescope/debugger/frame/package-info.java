/// Captures one frame of a run, and plays it again up to any command. Works below WebGPU's rules, on the back end.
@NullMarked
package bundlescope.debugger.frame;

import org.jspecify.annotations.NullMarked;
