package bundlescope.webgpu.descriptor;

/// How a fragment is mixed with what the target holds.
public record BlendState(BlendComponent color, BlendComponent alpha) {}
