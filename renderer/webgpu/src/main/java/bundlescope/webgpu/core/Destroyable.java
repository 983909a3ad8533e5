package bundlescope.webgpu.core;

import bundlescope.webgpu.diagnostic.Rule;

/// An object whose memory can be freed before it is unreachable.
public abstract class Destroyable extends GpuObject {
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
        if (isValid() && !context.isDestroyed()) {
            context.backend().destroy(this);
        }
    }
}
