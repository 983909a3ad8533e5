package bundlescope.webgpu.pipeline;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for the fixed-function state of a render pipeline.
public enum PipelineRule implements Rule {
    VERTEX_ATTRIBUTE_RANGE(
            "The attribute at location {location} ends at byte {end}, past the {stride} bytes of an element.",
            "Lower its offset, or raise arrayStride.",
            "vertex-state"),
    VERTEX_LOCATION_REPEATED(
            "Two attributes have the shaderLocation {location}.",
            "Give each attribute its own location.",
            "vertex-state"),
    VERTEX_INPUT_MISSING(
            "The shader reads location {location}, which no vertex attribute gives.",
            "Add an attribute with that shaderLocation.",
            "vertex-state"),
    VERTEX_INPUT_TYPE(
            "The shader reads location {location} as {type}, which the format {format} does not give.",
            "Use a format and a type of the same kind: float, signed or unsigned.",
            "vertex-state"),
    STRIP_FORMAT_WITHOUT_STRIP(
            "stripIndexFormat is given, but the topology is {topology}.",
            "Leave stripIndexFormat out.",
            "primitive-state"),
    ALPHA_TO_COVERAGE("alphaToCoverageEnabled needs {needed}.", "Provide that, or switch it off.", "multisample-state"),
    TARGET_WRITE_MASK("{writeMask} is no write mask.", "Use flags of GPUColorWrite.", "fragment-state"),
    TARGET_OUTPUT_MISSING(
            "The shader has no output for target {index}.",
            "Return that location, or set the target's writeMask to 0.",
            "fragment-state"),
    TARGET_OUTPUT_TYPE(
            "The shader's output {index} is {type}, which does not fit {target}.",
            "Return the format's kind of number, with all the components that the target needs.",
            "fragment-state"),
    BLEND_MIN_MAX_FACTORS(
            "The blend operation {operation} needs both factors to be one.",
            "Set srcFactor and dstFactor to \"one\".",
            "blend-state"),
    DEPTH_STENCIL_ASPECT(
            "The pipeline uses {aspect}, which its depth-stencil format, {format}, does not have.",
            "Choose a format with that aspect, or leave it unused.",
            "depth-stencil-state"),
    DEPTH_STATE_MISSING(
            "A pipeline like this with the format {format} must give {member}.",
            "Add that member to depthStencil.",
            "depth-stencil-state"),
    DEPTH_BIAS_TOPOLOGY(
            "A {topology} pipeline cannot have a depth bias.",
            "Set depthBias, depthBiasSlopeScale and depthBiasClamp to 0.",
            "depth-stencil-state"),
    NO_ATTACHMENT(
            "There is neither a colour nor a depth-stencil attachment.", "Give at least one.", "render-pass-layout");

    private final RuleText text;

    PipelineRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
