package bundlescope.webgpu.encoder;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for setting state, and for the state that a draw or a dispatch needs.
public enum DrawRule implements Rule {
    PIPELINE_NOT_SET(
            "No pipeline is set.",
            "Call setPipeline first. A bundle inherits none from its pass, and executeBundles clears it.",
            "render-pass-encoder-drawing"),
    PIPELINE_TARGETS(
            "{pipeline} has the {what} {found}, but {encoder} has {needed}.",
            "Make the pipeline for the same formats and sample count.",
            "render-pass-encoder-drawing"),
    PIPELINE_WRITES_READ_ONLY(
            "{pipeline} writes {aspect}, which is read-only in {encoder}.",
            "Use a pipeline that does not write it, or drop the read-only flag.",
            "render-pass-encoder-drawing"),
    VERTEX_BUFFER_NOT_SET(
            "{pipeline} needs a vertex buffer in slot {slot}, and none is set.",
            "Call setVertexBuffer first. A bundle inherits none from its pass, and executeBundles clears them.",
            "render-pass-encoder-drawing"),
    VERTEX_RANGE(
            "The draw reads {needed} bytes of the vertex buffer in slot {slot}, but {bound} are bound.",
            "Draw fewer vertices or instances, or bind more.",
            "render-pass-encoder-drawing"),
    INDEX_BUFFER_NOT_SET(
            "No index buffer is set.",
            "Call setIndexBuffer first. A bundle inherits none from its pass, and executeBundles clears it.",
            "render-pass-encoder-drawing"),
    INDEX_RANGE(
            "The draw needs {needed} indices, but {bound} are bound.",
            "Lower indexCount or firstIndex, or bind more.",
            "render-pass-encoder-drawing"),
    STRIP_INDEX_FORMAT(
            "The index buffer is {format}, but the stripIndexFormat of {pipeline} is {stripIndexFormat}.",
            "Give the pipeline that stripIndexFormat.",
            "render-pass-encoder-drawing"),
    GROUP_NOT_SET(
            "{pipeline} needs a bind group at index {index}, and none is set.",
            "Call setBindGroup first. A bundle inherits none from its pass, and executeBundles clears them.",
            "programmable-passes-bind-groups"),
    GROUP_INCOMPATIBLE(
            "{group} at index {index} does not fit {pipeline}: {reason}.",
            "Make the group from the layout that the pipeline has at that index.",
            "programmable-passes-bind-groups"),
    GROUP_BUFFER_TOO_SMALL(
            "Binding {binding} of {group} has {size} bytes, but {pipeline} needs {least}.",
            "Bind a range that holds the shader's whole type.",
            "programmable-passes-bind-groups"),
    DYNAMIC_OFFSET_COUNT(
            "{group} takes {needed} dynamic offsets, but {count} are given.",
            "Give one for each binding with hasDynamicOffset, in the order of the bindings.",
            "programmable-passes-bind-groups"),
    DYNAMIC_OFFSET_ALIGNMENT(
            "The dynamic offset {value} is no multiple of {alignment}.",
            "Space the data at multiples of the alignment.",
            "programmable-passes-bind-groups"),
    DYNAMIC_OFFSET_RANGE(
            "The dynamic offset {value} moves binding {binding} past the end of {buffer}; the most is {most}.",
            "Lower the offset, or give the binding a size, without which it reaches to the end.",
            "programmable-passes-bind-groups"),
    WRITABLE_ALIAS(
            "{resource} is bound twice over the same part, and one of the bindings is writable.",
            "Bind ranges or subresources that do not overlap.",
            "programmable-passes-bind-groups"),
    IMMEDIATES_NOT_SET(
            "{pipeline} reads the immediates at byte {offset}, which are not set.",
            "Call setImmediates first. A bundle inherits none from its pass, and executeBundles clears them.",
            "programmable-passes-immediate-data"),
    LINEAR_INDEX_OVERFLOW(
            "The shader's {builtin} would count {count} items, which a u32 cannot.",
            "Dispatch fewer workgroups.",
            "compute-pass-encoder-dispatch");

    private final RuleText text;

    DrawRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
