/// Checks and records the commands of encoders, passes and bundles, with one state tracker for all.
@NullMarked
package bundlescope.webgpu.encoder;

import org.jspecify.annotations.NullMarked;
