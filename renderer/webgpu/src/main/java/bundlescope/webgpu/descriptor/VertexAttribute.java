package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.VertexFormat;

/// One input of the vertex stage within an element.
public record VertexAttribute(VertexFormat format, long offset, long shaderLocation) {}
