package bundlescope.webgpu.core;

import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.GpuException;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// The state of a device that its objects share.
public final class DeviceContext {
    private final Set<FeatureName> features;
    private final Limits limits;
    private final Mode mode;
    private final Backend backend;
    private final ErrorScopes scopes = new ErrorScopes();
    private final OneOffCosts costs = new OneOffCosts();
    private final Map<TargetLayout, TargetLayout> targetLayouts = new HashMap<>();
    private final Repeats<ResourceUses> bundleUses = new Repeats<>();
    private Consumer<Diagnostic> errorListener = _ -> {};
    private long withdrawals;
    private int origin;
    private boolean destroyed;

    public DeviceContext(Set<FeatureName> features, Limits limits, Mode mode, Backend backend) {
        this.features = features;
        this.limits = limits;
        this.mode = mode;
        this.backend = backend;
    }

    public Set<FeatureName> features() {
        return features;
    }

    public Limits limits() {
        return limits;
    }

    public Mode mode() {
        return mode;
    }

    public Backend backend() {
        return backend;
    }

    public ErrorScopes scopes() {
        return scopes;
    }

    public OneOffCosts costs() {
        return costs;
    }

    /// Lets bundles over the same resources share their uses, so that a pass takes in thousands of them at once.
    public Repeats<ResourceUses> bundleUses() {
        return bundleUses;
    }

    /// How often an object has been destroyed or mapped. While it stays the same, what a submit could use still can be.
    public long withdrawals() {
        return withdrawals;
    }

    public void countWithdrawal() {
        withdrawals++;
    }

    public int origin() {
        return origin;
    }

    public void setOrigin(int origin) {
        this.origin = origin;
    }

    public void onError(Consumer<Diagnostic> listener) {
        errorListener = listener;
    }

    /// A destroyed device takes calls in silence, and gives its back end no more work.
    public boolean isDestroyed() {
        return destroyed;
    }

    public void destroy() {
        destroyed = true;
    }

    /// Raises an error at the present call.
    public Diagnostic report(Violation violation) {
        Diagnostic error = violation.at(origin);
        if (!destroyed) {
            errorListener.accept(scopes.capture(error));
        }
        return error;
    }

    /// The exception for the present call to throw.
    public GpuException exception(ErrorType type, Violation violation) {
        return new GpuException(violation.as(type).at(origin));
    }

    public void checkLimit(String what, long value, Limit limit) {
        if (value > limits.get(limit)) {
            throw DeviceRule.LIMIT_EXCEEDED.broken(what, value, limit, limits.get(limit));
        }
    }

    /// Checks a number that counts from 0 against the limit on how many there are.
    public void checkIndex(String what, long index, Limit limit) {
        if (index >= limits.get(limit)) {
            throw DeviceRule.LIMIT_EXCEEDED.broken(what + ", counted from 0,", index, limit, limits.get(limit));
        }
    }

    public void checkFeature(String what, FeatureName feature) {
        if (!features.contains(feature)) {
            throw DeviceRule.FEATURE_MISSING.broken(what, feature);
        }
    }

    /// Like [#checkFeature], for the cases where JavaScript throws a `TypeError`.
    public void requireFeature(String what, FeatureName feature) {
        if (!features.contains(feature)) {
            throw exception(ErrorType.TYPE_ERROR, DeviceRule.FEATURE_MISSING.broken(what, feature));
        }
    }

    public void requireFormat(@Nullable TextureFormat format) {
        if (format != null && format.requiredFeature() != null) {
            requireFeature("The format " + format.idlName(), format.requiredFeature());
        }
    }

    /// The one instance that equals this layout, so that layouts can be compared by identity.
    public TargetLayout intern(TargetLayout layout) {
        return targetLayouts.computeIfAbsent(layout, first -> first);
    }
}
