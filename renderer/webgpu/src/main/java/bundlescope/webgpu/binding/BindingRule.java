package bundlescope.webgpu.binding;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for bind group layouts, bind groups and pipeline layouts.
public enum BindingRule implements Rule {
    BINDING_REPEATED("Binding {binding} is given twice.", "Give each binding once.", "bind-group-layout-creation"),
    BINDING_KIND(
            "Binding {binding} has {count} of buffer, sampler, texture, storageTexture and externalTexture.",
            "Give exactly one.",
            "bind-group-layout-creation"),
    BINDING_VISIBILITY(
            "{visibility} is no set of shader stages.",
            "Use VERTEX, FRAGMENT and COMPUTE.",
            "bind-group-layout-creation"),
    BINDING_WRITABLE_IN_VERTEX(
            "Binding {binding} is writable and visible to the vertex stage.",
            "Make it read-only, or drop VERTEX from its visibility.",
            "bind-group-layout-creation"),
    BINDING_TEXTURE_LAYOUT(
            "Binding {binding} cannot be {what}.",
            "Change the entry's dimension or sample type.",
            "bind-group-layout-creation"),
    GROUP_ENTRY_COUNT(
            "The group has {count} entries, but {layout} has bindings {bindings}.",
            "Give one entry for each binding. An \"auto\" layout holds only the bindings that the shader uses.",
            "bind-group-creation"),
    GROUP_BINDING_UNKNOWN(
            "{layout} has no binding {binding}, only {bindings}.",
            "Use the layout's numbers. An \"auto\" layout holds only the bindings that the shader uses.",
            "bind-group-creation"),
    GROUP_RESOURCE_KIND("Binding {binding} takes {needed}.", "Bind a resource of that kind.", "bind-group-creation"),
    GROUP_BUFFER_SIZE(
            "Binding {binding} is given {size} bytes, but needs at least {least}.",
            "Bind a larger range.",
            "bind-group-creation"),
    GROUP_SAMPLER_TYPE(
            "Binding {binding} takes a {type} sampler, which {sampler} is not.",
            "Change the sampler's compare or filters, or the layout's type.",
            "bind-group-creation"),
    GROUP_VIEW_MISMATCH(
            "Binding {binding} takes a view whose {what} is {needed}, but {view} has {found}.",
            "Change the view or the layout, so that they agree.",
            "bind-group-creation"),
    LAYOUT_FROM_AUTO(
            "{layout} comes from a pipeline's \"auto\" layout, and serves that pipeline alone.",
            "Make the layout with createBindGroupLayout.",
            "pipeline-layout-creation");

    private final RuleText text;

    BindingRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
