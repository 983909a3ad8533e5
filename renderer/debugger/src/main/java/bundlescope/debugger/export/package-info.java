/// Turns a scene into readable WebGPU JavaScript, and into a web page that runs it.
@NullMarked
package bundlescope.debugger.export;

import org.jspecify.annotations.NullMarked;
