/// Joins the JavaScript modules among our resources into single scripts, for capture and export.
@NullMarked
package bundlescope.debugger.script;

import org.jspecify.annotations.NullMarked;
