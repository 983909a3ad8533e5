package bundlescope.webgpu.core;

import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;
import bundlescope.webgpu.diagnostic.Violation;

/// Rules that hold for calls of every kind.
public enum DeviceRule implements Rule {
    INVALID_OBJECT(
            "{object} is invalid because of an earlier error.",
            "Mend the first error; this one goes away with it.",
            "invalidity"),
    OTHER_DEVICE("{object} belongs to another device.", "Use only objects that this device made.", "invalidity"),
    LIMIT_EXCEEDED(
            "{what} is {value}, but {limit} is {most}.",
            "Stay within the limit, or ask for a higher one in the device's requiredLimits.",
            "limits"),
    FEATURE_MISSING(
            "{what} needs the feature {feature}, which the device was not asked for.",
            "Add the feature to the device's requiredFeatures.",
            "features"),
    NO_ERROR_SCOPE(
            "There is no error scope to pop.", "Give each popErrorScope a pushErrorScope before it.", "error-scopes"),
    OUT_OF_MEMORY(
            "There is no memory for {object}: {reason}.",
            "Make it smaller, or destroy what is no longer needed.",
            "error-scopes"),
    DRIVER_REFUSED(
            "The driver could not make {object}: {reason}.", "Simplify it, or try another device.", "error-scopes");

    private final RuleText text;

    DeviceRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }

    public static Violation outOfMemory(GpuObject object, String reason) {
        return OUT_OF_MEMORY.broken(object, reason).as(ErrorType.OUT_OF_MEMORY);
    }

    public static Violation internal(GpuObject object, String reason) {
        return DRIVER_REFUSED.broken(object, reason).as(ErrorType.INTERNAL);
    }
}
