package bundlescope.vulkan.record;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.descriptor.Color;

/// What a bundle inherits from its pass, and a secondary command buffer does not.
public record InheritedState(Viewport viewport, Scissor scissor, Color blendConstant, int stencilReference) {
    public record Viewport(float x, float y, float width, float height, float minDepth, float maxDepth) {}

    public record Scissor(int x, int y, int width, int height) {}

    /// The state at the start of a pass of that size.
    public static InheritedState initial(int width, int height) {
        return new InheritedState(
                new Viewport(0, 0, (float) width, (float) height, 0, 1),
                new Scissor(0, 0, width, height),
                Color.TRANSPARENT,
                0);
    }

    /// The state after a command. What the command leaves alone stays the same object.
    public InheritedState after(RenderCommand.PassOnly command) {
        return switch (command) {
            case RenderCommand.SetViewport it ->
                new InheritedState(
                        new Viewport(it.x(), it.y(), it.width(), it.height(), it.minDepth(), it.maxDepth()),
                        scissor,
                        blendConstant,
                        stencilReference);
            case RenderCommand.SetScissorRect it ->
                new InheritedState(
                        viewport,
                        new Scissor(it.x(), it.y(), it.width(), it.height()),
                        blendConstant,
                        stencilReference);
            case RenderCommand.SetBlendConstant it ->
                new InheritedState(viewport, scissor, it.color(), stencilReference);
            case RenderCommand.SetStencilReference it ->
                new InheritedState(viewport, scissor, blendConstant, it.reference());
            case RenderCommand.BeginOcclusionQuery _,
                    RenderCommand.EndOcclusionQuery _,
                    RenderCommand.ExecuteBundles _ -> this;
        };
    }
}
