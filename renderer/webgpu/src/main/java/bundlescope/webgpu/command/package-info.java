/// Checked commands, as immutable records: what encoders make and back ends run. Each carries the origin of its call.
@NullMarked
package bundlescope.webgpu.command;

import org.jspecify.annotations.NullMarked;
