package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.VertexStepMode;
import java.util.List;

/// The elements of one vertex buffer.
public record VertexBufferLayout(long arrayStride, VertexStepMode stepMode, List<VertexAttribute> attributes) {}
