/// The script that captures a web page as a scene. Its JavaScript lies among the resources of this package.
@NullMarked
package bundlescope.debugger.capture;

import org.jspecify.annotations.NullMarked;
