package bundlescope.wgsl.spirv;

/// What the pipeline and the device ask of a module.
///
/// @param pointSize whether a vertex entry point writes a point size of 1, which Vulkan needs for point lists
/// @param demoteToHelper whether the device has `shaderDemoteToHelperInvocation`; without it `discard` is emulated
/// @param robustAccess whether the device has `robustBufferAccess2` and `robustImageAccess2` on. It then reads zero
///     and drops writes outside a runtime-sized array or a texture, as it does for Dawn; otherwise the shader clamps
public record SpirvOptions(boolean pointSize, boolean demoteToHelper, boolean robustAccess) {}
