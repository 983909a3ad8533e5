/// What all objects of a device share: its limits, its back end, its errors, and the base class of objects.
@NullMarked
package bundlescope.webgpu.core;

import org.jspecify.annotations.NullMarked;
