package bundlescope.debugger.trace;

import bundlescope.webgpu.core.GpuObject;

/// A step gave another object to an id that named one already.
public record Replacement(int origin, int frame, GpuObject newer) {}
