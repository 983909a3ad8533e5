/// The `pixel` command.
@NullMarked
package bundlescope.app.pixel;

import org.jspecify.annotations.NullMarked;
