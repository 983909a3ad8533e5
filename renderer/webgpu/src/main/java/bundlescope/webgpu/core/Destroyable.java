package bundlescope.webgpu.core;

import bundlescope.webgpu.diagnostic.Rule;

/// An object whose memory can be freed before it is unreachable.
public abstract class Destroyable extends GpuObject {
    /// Where it last stood in a union of uses. It belongs to `UsageUnion`, which would otherwise need a map.
    public int usagePlace;

    private boolean destroyed;
    private int destroyOrigin;

    protected Destroyable(DeviceContext context, String kind, String label) {
        super(context, kind, label);
    }

    public final boolean isDestroyed() {
        return destroyed;
    }

    /// Throws unless the queue can use it now.
    public void checkAvailable() {
        if (destroyed) {
            throw destroyedRule().broken(this).causedBy(destroyOrigin);
        }
    }

    protected abstract Rule destroyedRule();

    protected final void free() {
        if (destroyed) {
            return;
        }
        destroyed = true;
        destroyOrigin = context.origin();
        context.countWithdrawal();
        if (isValid() && !context.isDestroyed()) {
            context.backend().destroy(this);
        }
    }
}
