package bundlescope.wgsl.spirv;

/// What the pipeline and the device ask of a module.
///
/// @param pointSize whether a vertex entry point writes a point size of 1, which Vulkan needs for point lists
/// @param demoteToHelper whether the device has `shaderDemoteToHelperInvocation`; without it `discard` is emulated
public record SpirvOptions(boolean pointSize, boolean demoteToHelper) {}
