/// What the inspector says of a traced bundle: its counts, its fit with passes, and how it differs from its earlier
/// self.
@NullMarked
package bundlescope.debugger.bundle;

import org.jspecify.annotations.NullMarked;
