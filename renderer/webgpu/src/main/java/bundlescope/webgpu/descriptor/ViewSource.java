package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.resource.GpuTextureView;

/// A view, or a texture that stands for its default view.
public interface ViewSource extends BindingResource {
    /// The view. If it must be made and cannot be, this throws a `Violation`.
    GpuTextureView asView();
}
