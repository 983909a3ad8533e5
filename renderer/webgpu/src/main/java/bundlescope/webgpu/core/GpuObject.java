package bundlescope.webgpu.core;

import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ObjectName;
import bundlescope.webgpu.diagnostic.Violation;
import org.jspecify.annotations.Nullable;

/// An object that a device made. One that could not be made is *invalid*, and so is whatever uses it.
public abstract class GpuObject implements ObjectName.Named {
    protected final DeviceContext context;
    private final String kind;
    private final int origin;
    private String label;
    /// The device while the object is valid, so that one comparison tells whether that device may use it.
    private @Nullable DeviceContext validFor;

    private int errorCause;
    private Handle handle = Handle.NONE;
    private long driverId;

    protected GpuObject(DeviceContext context, String kind, String label) {
        this.context = context;
        this.kind = kind;
        this.label = label;
        this.origin = context.origin();
        this.validFor = context;
    }

    public final String label() {
        return label;
    }

    public final void setLabel(String label) {
        this.label = label;
    }

    /// The origin of the call that made it.
    public final int origin() {
        return origin;
    }

    public final boolean isValid() {
        return validFor != null;
    }

    /// What the back end made for it.
    public final Handle handle() {
        return handle;
    }

    /// That of its handle. A copy here spares each draw a cache miss.
    public final long driverId() {
        return driverId;
    }

    @Override
    public final ObjectName objectName() {
        return new ObjectName(kind, label, origin);
    }

    @Override
    public final String toString() {
        return objectName().toString();
    }

    public final void checkUsableWith(DeviceContext user) {
        if (validFor != user) {
            throw isValid()
                    ? DeviceRule.OTHER_DEVICE.broken(this)
                    : DeviceRule.INVALID_OBJECT.broken(this).following(errorCause);
        }
    }

    /// Runs the checks and has the back end make the object. A failure is reported, and leaves it invalid.
    protected final void initialize(Runnable checks) {
        try {
            checks.run();
            realize();
        } catch (Violation violation) {
            invalidate(context.report(violation));
        }
    }

    protected final void realize() {
        if (!context.isDestroyed()) {
            handle = context.backend().create(this);
            driverId = handle.driverId();
        }
    }

    protected final void invalidate(Diagnostic error) {
        validFor = null;
        errorCause = error.cause();
    }
}
