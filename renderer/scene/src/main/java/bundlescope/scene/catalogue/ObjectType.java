package bundlescope.scene.catalogue;

import java.util.Locale;

/// A kind of object that an id can name.
public enum ObjectType {
    DEVICE("Device"),
    QUEUE("Queue"),
    CONTEXT("CanvasContext"),
    BUFFER("Buffer"),
    TEXTURE("Texture"),
    TEXTURE_VIEW("TextureView"),
    SAMPLER("Sampler"),
    BIND_GROUP_LAYOUT("BindGroupLayout"),
    BIND_GROUP("BindGroup"),
    PIPELINE_LAYOUT("PipelineLayout"),
    SHADER_MODULE("ShaderModule"),
    COMPUTE_PIPELINE("ComputePipeline"),
    RENDER_PIPELINE("RenderPipeline"),
    COMMAND_ENCODER("CommandEncoder"),
    COMPUTE_PASS_ENCODER("ComputePassEncoder"),
    RENDER_PASS_ENCODER("RenderPassEncoder"),
    RENDER_BUNDLE_ENCODER("RenderBundleEncoder"),
    COMMAND_BUFFER("CommandBuffer"),
    RENDER_BUNDLE("RenderBundle"),
    QUERY_SET("QuerySet");

    private final String shortName;

    ObjectType(String shortName) {
        this.shortName = shortName;
    }

    /// The IDL's name without its prefix: `RenderBundle`.
    public String shortName() {
        return shortName;
    }

    /// The IDL's name: `GPURenderBundle`.
    public String idlName() {
        return "GPU" + shortName;
    }

    /// The name in a sentence: `render bundle`.
    public String words() {
        return shortName.replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }
}
