package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.BufferBindingType;

/// A binding that takes a buffer. A `minBindingSize` of 0 puts the check of its size off until a draw.
public record BufferBindingLayout(BufferBindingType type, boolean hasDynamicOffset, long minBindingSize)
        implements BindingLayout {}
