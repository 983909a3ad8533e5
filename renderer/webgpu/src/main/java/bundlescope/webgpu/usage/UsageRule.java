package bundlescope.webgpu.usage;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// The rule for what one pass or dispatch may do with a resource at once.
public enum UsageRule implements Rule {
    USAGE_CONFLICT(
            "{resource} is used as {first} and as {second} at once.",
            "Write it in one pass or dispatch and read it in another, or use two resources.",
            "programming-model-synchronization");

    private final RuleText text;

    UsageRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
