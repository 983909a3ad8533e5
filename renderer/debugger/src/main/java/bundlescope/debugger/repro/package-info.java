/// Records what goes wrong in a scene, as a file that anyone can check and as the text of a bug report.
@NullMarked
package bundlescope.debugger.repro;

import org.jspecify.annotations.NullMarked;
