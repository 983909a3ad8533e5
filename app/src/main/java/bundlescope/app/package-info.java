/// The command line, and the wiring of the back end to the rest.
@NullMarked
package bundlescope.app;

import org.jspecify.annotations.NullMarked;
