package bundlescope.webgpu.descriptor;

/// A shader module to make from WGSL.
public record ShaderModuleDescriptor(String label, String code) {}
