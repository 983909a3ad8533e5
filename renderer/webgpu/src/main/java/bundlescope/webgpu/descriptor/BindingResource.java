package bundlescope.webgpu.descriptor;

/// What a bind group can hold: a sampler, a texture, a view, a buffer or a [BufferBinding].
public interface BindingResource {}
