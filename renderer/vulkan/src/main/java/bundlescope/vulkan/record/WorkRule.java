package bundlescope.vulkan.record;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// The back end's own limits. WebGPU has none on the work of a call, but submitted work cannot be cancelled.
public enum WorkRule implements Rule {
    DRAW_TOO_LARGE(
            "A draw of {vertices} vertices times {instances} instances was left out: Bundlescope's limit for one draw is {most} vertices.",
            "Check the counts, or split the draw."),
    DISPATCH_TOO_LARGE(
            "A dispatch of {invocations} invocations was left out: Bundlescope's limit for one dispatch is {most}.",
            "Check the workgroup counts, or split the dispatch.");

    private final RuleText text;

    WorkRule(String message, String fix) {
        text = new RuleText(message, fix, "security-dos");
    }

    @Override
    public RuleText text() {
        return text;
    }
}
