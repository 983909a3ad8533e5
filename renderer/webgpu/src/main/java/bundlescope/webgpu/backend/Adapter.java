package bundlescope.webgpu.backend;

import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import java.util.Set;

/// A GPU, or a stand-in for one. Each WebGPU device opens a [Backend] of its own on it.
public interface Adapter extends AutoCloseable {
    AdapterInfo info();

    /// The optional features that it can give. Those outside `Capabilities.KNOWN_FEATURES` are ignored.
    Set<FeatureName> features();

    /// The best limits that it can give.
    Limits limits();

    Backend open(Set<FeatureName> features, Limits limits, Mode mode);

    @Override
    void close();
}
