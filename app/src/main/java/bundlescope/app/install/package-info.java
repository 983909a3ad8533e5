/// What an installation needs beside the program: `doctor`, shell completion, and the packages' icon.
@NullMarked
package bundlescope.app.install;

import org.jspecify.annotations.NullMarked;
