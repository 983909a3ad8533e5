/// What the commands share: their options, their input, their output and their hold on the GPU.
@NullMarked
package bundlescope.app.cli;

import org.jspecify.annotations.NullMarked;
