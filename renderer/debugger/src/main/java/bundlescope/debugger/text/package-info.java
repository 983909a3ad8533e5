/// Short texts for commands, objects and counts, the same in every pane and on the command line.
@NullMarked
package bundlescope.debugger.text;

import org.jspecify.annotations.NullMarked;
