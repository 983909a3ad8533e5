package bundlescope.webgpu.command;

import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.IndexFormat;
import org.jspecify.annotations.Nullable;

/// A command of a render pass or a bundle, just as it was called: redundant ones are kept, and sizes are filled in.
/// An `int` count is unsigned, but for `baseVertex`.
public sealed interface RenderCommand {
    int origin();

    /// One of the four draws.
    sealed interface AnyDraw extends RenderCommand {}

    record SetPipeline(int origin, GpuRenderPipeline pipeline) implements RenderCommand {}

    /// The offsets are in the order of their bindings.
    record SetBindGroup(int origin, int index, @Nullable GpuBindGroup group, int[] dynamicOffsets)
            implements RenderCommand {}

    record SetImmediates(int origin, int offset, byte[] data) implements RenderCommand {}

    record SetVertexBuffer(int origin, int slot, @Nullable GpuBuffer buffer, long offset, long size)
            implements RenderCommand {}

    record SetIndexBuffer(int origin, GpuBuffer buffer, IndexFormat format, long offset, long size)
            implements RenderCommand {}

    record Draw(int origin, int vertexCount, int instanceCount, int firstVertex, int firstInstance)
            implements AnyDraw {}

    record DrawIndexed(int origin, int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance)
            implements AnyDraw {}

    /// `drawIndirect`, or `drawIndexedIndirect`.
    record DrawIndirect(int origin, GpuBuffer buffer, long offset, boolean indexed) implements AnyDraw {
        public int argumentBytes() {
            return indexed ? 20 : 16;
        }
    }

    record PushDebugGroup(int origin, String label) implements RenderCommand {}

    record PopDebugGroup(int origin) implements RenderCommand {}

    record InsertDebugMarker(int origin, String label) implements RenderCommand {}

    /// A command that only a pass can hold.
    sealed interface PassOnly extends RenderCommand {}

    record SetViewport(int origin, float x, float y, float width, float height, float minDepth, float maxDepth)
            implements PassOnly {}

    record SetScissorRect(int origin, int x, int y, int width, int height) implements PassOnly {}

    record SetBlendConstant(int origin, Color color) implements PassOnly {}

    record SetStencilReference(int origin, int reference) implements PassOnly {}

    record BeginOcclusionQuery(int origin, int queryIndex) implements PassOnly {}

    record EndOcclusionQuery(int origin) implements PassOnly {}

    /// Never made in direct mode, where the bundles' own commands stand in its place.
    record ExecuteBundles(int origin, GpuRenderBundle[] bundles) implements PassOnly {}
}
