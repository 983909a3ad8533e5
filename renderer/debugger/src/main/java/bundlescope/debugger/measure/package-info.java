/// Times a scene in the user's own browser, through a page that is served on loopback while it measures.
@NullMarked
package bundlescope.debugger.measure;

import org.jspecify.annotations.NullMarked;
