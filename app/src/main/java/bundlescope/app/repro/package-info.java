/// The commands that lead from a web page to a small repro file and back: `capture-script`, `minimize` and `export`.
@NullMarked
package bundlescope.app.repro;

import org.jspecify.annotations.NullMarked;
