package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.StorageTextureAccess;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureViewDimension;

/// A binding that takes a storage texture.
public record StorageTextureBindingLayout(
        StorageTextureAccess access, TextureFormat format, TextureViewDimension viewDimension)
        implements BindingLayout {}
