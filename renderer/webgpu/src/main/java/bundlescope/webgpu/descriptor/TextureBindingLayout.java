package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.TextureSampleType;
import bundlescope.webgpu.type.TextureViewDimension;

/// A binding that takes a texture to sample.
public record TextureBindingLayout(
        TextureSampleType sampleType, TextureViewDimension viewDimension, boolean multisampled)
        implements BindingLayout {}
