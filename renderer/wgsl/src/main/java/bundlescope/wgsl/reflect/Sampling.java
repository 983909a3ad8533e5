package bundlescope.wgsl.reflect;

/// A texture and a sampler that meet in one builtin call.
public record Sampling(Binding texture, Binding sampler) {}
