package bundlescope.debugger.trace;

import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import java.util.Set;

/// An adapter that draws nothing, with the features and limits of a real one.
public record StandIn(Set<FeatureName> features, Limits limits) implements Adapter {
    private static final Adapter NONE = new NullAdapter();

    public static StandIn like(Adapter real) {
        return new StandIn(real.features(), real.limits());
    }

    @Override
    public AdapterInfo info() {
        return NONE.info();
    }

    @Override
    public Backend open(Set<FeatureName> wanted, Limits granted, Mode mode) {
        return NONE.open(wanted, granted, mode);
    }

    @Override
    public void close() {}
}
