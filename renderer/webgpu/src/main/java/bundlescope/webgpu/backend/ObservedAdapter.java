package bundlescope.webgpu.backend;

import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import java.util.Set;
import java.util.function.UnaryOperator;

/// An adapter whose back ends are wrapped. Closing it leaves the adapter under it open.
public record ObservedAdapter(Adapter adapter, UnaryOperator<Backend> wrap) implements Adapter {
    @Override
    public AdapterInfo info() {
        return adapter.info();
    }

    @Override
    public Set<FeatureName> features() {
        return adapter.features();
    }

    @Override
    public Limits limits() {
        return adapter.limits();
    }

    @Override
    public Backend open(Set<FeatureName> features, Limits limits, Mode mode) {
        return wrap.apply(adapter.open(features, limits, mode));
    }

    @Override
    public void close() {}
}
