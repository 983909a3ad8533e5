package bundlescope.vulkan.pipeline;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects.Shared;
import bundlescope.vulkan.resource.Enums;
import bundlescope.vulkan.resource.TargetFormats;
import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.type.CompareFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/// A render pipeline by content.
///
/// @param shaders the vertex stage, then the fragment stage if there is one
/// @param writesFragDepth whether that stage writes `frag_depth`
public record RenderRecipe(
        PipelineLayout layout,
        List<ShaderCode> shaders,
        boolean writesFragDepth,
        boolean isWireframe,
        List<@Nullable VertexBufferLayout> buffers,
        PrimitiveState primitive,
        @Nullable DepthStencilState depthStencil,
        MultisampleState multisample,
        List<@Nullable ColorTargetState> targets,
        TargetFormats formats)
        implements PipelineRecipe {

    @Override
    public long create(Gpu gpu, List<Shared> parts) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var stages = VkPipelineShaderStageCreateInfo.calloc(shaders.size(), stack);
            for (int i = 0; i < shaders.size(); i++) {
                int stage = i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT;
                ShaderCode.describeStage(stack, stage, parts.get(1 + i), stages.get(i));
            }
            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pNext(rendering(stack))
                    .layout(parts.getFirst().handle())
                    .pStages(stages)
                    .pVertexInputState(vertexInput(stack))
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(Enums.vk(primitive.topology()))
                            .primitiveRestartEnable(primitive.topology().isStrip()))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .scissorCount(1))
                    .pRasterizationState(rasterization(stack, gpu))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples((int) multisample.count())
                            .pSampleMask(stack.ints((int) multisample.mask()))
                            .alphaToCoverageEnable(multisample.alphaToCoverageEnabled()))
                    .pDepthStencilState(depthAndStencil(stack))
                    .pColorBlendState(blending(stack))
                    .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pDynamicStates(stack.ints(
                                    VK_DYNAMIC_STATE_VIEWPORT,
                                    VK_DYNAMIC_STATE_SCISSOR,
                                    VK_DYNAMIC_STATE_BLEND_CONSTANTS,
                                    VK_DYNAMIC_STATE_STENCIL_REFERENCE)));
            return Gpu.create(
                    "vkCreateGraphicsPipelines",
                    out -> vkCreateGraphicsPipelines(gpu.device(), VK_NULL_HANDLE, info, null, out));
        }
    }

    private VkPipelineRenderingCreateInfo rendering(MemoryStack stack) {
        return VkPipelineRenderingCreateInfo.calloc(stack)
                .sType$Default()
                .colorAttachmentCount(formats.colors().size())
                .pColorAttachmentFormats(formats.colors(stack))
                .depthAttachmentFormat(formats.depth())
                .stencilAttachmentFormat(formats.stencil());
    }

    private VkPipelineVertexInputStateCreateInfo vertexInput(MemoryStack stack) {
        int count = buffers.stream()
                .mapToInt(buffer -> buffer == null ? 0 : buffer.attributes().size())
                .sum();
        var bindings = VkVertexInputBindingDescription.malloc(buffers.size(), stack);
        var attributes = VkVertexInputAttributeDescription.malloc(count, stack);
        for (int slot = 0; slot < buffers.size(); slot++) {
            VertexBufferLayout buffer = buffers.get(slot);
            if (buffer != null && !buffer.attributes().isEmpty()) {
                bindings.get().set(slot, (int) buffer.arrayStride(), Enums.vk(buffer.stepMode()));
                for (VertexAttribute it : buffer.attributes()) {
                    attributes.get().set((int) it.shaderLocation(), slot, Enums.vk(it.format()), (int) it.offset());
                }
            }
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings.flip())
                .pVertexAttributeDescriptions(attributes.flip());
    }

    private VkPipelineRasterizationStateCreateInfo rasterization(MemoryStack stack, Gpu gpu) {
        var state = VkPipelineRasterizationStateCreateInfo.calloc(stack)
                .sType$Default()
                .polygonMode(isWireframe && gpu.abilities().wireframe() ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL)
                .cullMode(Enums.vk(primitive.cullMode()))
                .frontFace(Enums.vk(primitive.frontFace()))
                .lineWidth(1);
        // WebGPU clamps frag_depth to the viewport's range. Vulkan's clamp also stops clipping, unless the
        // device can switch the two apart.
        if ((primitive.unclippedDepth() || writesFragDepth) && gpu.abilities().depthClamp()) {
            state.depthClampEnable(true);
            if (gpu.abilities().depthClip()) {
                state.pNext(VkPipelineRasterizationDepthClipStateCreateInfoEXT.calloc(stack)
                        .sType$Default()
                        .depthClipEnable(!primitive.unclippedDepth()));
            }
        }
        if (depthStencil != null) {
            state.depthBiasEnable(depthStencil.depthBias() != 0 || depthStencil.depthBiasSlopeScale() != 0)
                    .depthBiasConstantFactor((float) depthStencil.depthBias())
                    .depthBiasSlopeFactor(depthStencil.depthBiasSlopeScale())
                    .depthBiasClamp(depthStencil.depthBiasClamp());
        }
        return state;
    }

    private VkPipelineDepthStencilStateCreateInfo depthAndStencil(MemoryStack stack) {
        var state = VkPipelineDepthStencilStateCreateInfo.calloc(stack).sType$Default();
        if (depthStencil != null) {
            CompareFunction compare = requireNonNullElse(depthStencil.depthCompare(), CompareFunction.ALWAYS);
            state.depthTestEnable(depthStencil.writesDepth() || compare != CompareFunction.ALWAYS)
                    .depthWriteEnable(depthStencil.writesDepth())
                    .depthCompareOp(Enums.vk(compare))
                    .stencilTestEnable(!depthStencil.stencilFront().equals(StencilFaceState.DEFAULT)
                            || !depthStencil.stencilBack().equals(StencilFaceState.DEFAULT));
            describe(depthStencil, depthStencil.stencilFront(), state.front());
            describe(depthStencil, depthStencil.stencilBack(), state.back());
        }
        return state;
    }

    private static void describe(DepthStencilState masks, StencilFaceState face, VkStencilOpState into) {
        into.compareOp(Enums.vk(face.compare()))
                .failOp(Enums.vk(face.failOp()))
                .depthFailOp(Enums.vk(face.depthFailOp()))
                .passOp(Enums.vk(face.passOp()))
                .compareMask((int) masks.stencilReadMask())
                .writeMask((int) masks.stencilWriteMask());
    }

    private VkPipelineColorBlendStateCreateInfo blending(MemoryStack stack) {
        var attachments =
                VkPipelineColorBlendAttachmentState.calloc(formats.colors().size(), stack);
        for (int i = 0; i < attachments.capacity(); i++) {
            ColorTargetState target = targets.get(i);
            if (target != null) {
                // WebGPU's ColorWrite bits are Vulkan's.
                attachments.get(i).colorWriteMask((int) target.writeMask());
                if (target.blend() != null) {
                    describe(target.blend(), attachments.get(i));
                }
            }
        }
        return VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(attachments);
    }

    private static void describe(BlendState blend, VkPipelineColorBlendAttachmentState into) {
        into.blendEnable(true)
                .colorBlendOp(Enums.vk(blend.color().operation()))
                .srcColorBlendFactor(Enums.vk(blend.color().srcFactor()))
                .dstColorBlendFactor(Enums.vk(blend.color().dstFactor()))
                .alphaBlendOp(Enums.vk(blend.alpha().operation()))
                .srcAlphaBlendFactor(Enums.vk(blend.alpha().srcFactor()))
                .dstAlphaBlendFactor(Enums.vk(blend.alpha().dstFactor()));
    }
}
