package bundlescope.debugger.engine;

import bundlescope.webgpu.backend.Adapter;
import java.io.IOException;

/// Something to do on the engine's thread.
@FunctionalInterface
public interface Work<T> {
    /// @param adapter the GPU, or one that only validates where there is none; it stays open
    T run(Adapter adapter, Progress progress) throws IOException;
}
