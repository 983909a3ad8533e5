/// Usage scopes: which resources a pass, a bundle or a dispatch uses, and whether those uses can go together.
@NullMarked
package bundlescope.webgpu.usage;

import org.jspecify.annotations.NullMarked;
