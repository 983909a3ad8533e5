package bundlescope.webgpu.pipeline;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for shaders, and for how a pipeline's stages fit its layout and each other.
public enum ShaderRule implements Rule {
    WGSL(
            "The shader has an error at line {line}, column {column}: {error}",
            "Mend the shader at that place.",
            "shader-module-creation"),
    ENTRY_POINT_MISSING(
            "{module} has no {stage} entry point named {name}; it has {entryPoints}.",
            "Name one of its entry points of that stage.",
            "abstract-opdef-validating-gpuprogrammablestage"),
    ENTRY_POINT_AMBIGUOUS(
            "No entryPoint is given, so {module} must have exactly one {stage} entry point; it has {entryPoints}.",
            "Give the entryPoint, or add one to the shader.",
            "abstract-opdef-validating-gpuprogrammablestage"),
    PIPELINE_CONSTANTS(
            "The {stage} stage cannot be made with these constants: {error}",
            "Give each override that the stage uses a value of its type.",
            "abstract-opdef-validating-gpuprogrammablestage"),
    SAMPLER_FILTERS_UNFILTERABLE(
            "The shader samples {texture}, whose sample type is {sampleType}, with the filtering sampler {sampler}.",
            "Use a non-filtering sampler, or a filterable texture.",
            "abstract-opdef-validating-gpuprogrammablestage"),
    IMMEDIATES_TOO_LARGE(
            "The {stage} stage has {size} bytes of immediates, but the layout's immediateSize is {immediateSize}.",
            "Raise immediateSize in createPipelineLayout.",
            "abstract-opdef-validating-gpuprogrammablestage"),
    SHADER_BINDING_MISSING(
            "The {stage} stage uses {name} at group {group}, binding {binding}, which the layout does not show to that stage.",
            "Add the binding to the layout, with that stage in its visibility.",
            "abstract-opdef-validating-shader-binding"),
    SHADER_BINDING_MISMATCH(
            "The shader's {name} at group {group}, binding {binding} needs {needed}, but the layout has {found}.",
            "Change the layout's entry or the shader's declaration, so that they agree.",
            "abstract-opdef-validating-shader-binding"),
    VARYING_MISSING(
            "The fragment stage reads location {location}, which the vertex stage does not write.",
            "Return that location from the vertex stage.",
            "abstract-opdef-validating-inter-stage-interfaces"),
    VARYING_MISMATCH(
            "Location {location} leaves the vertex stage as {output}, but enters the fragment stage as {input}.",
            "Give it the same type and interpolation in both.",
            "abstract-opdef-validating-inter-stage-interfaces");

    private final RuleText text;

    ShaderRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
