package bundlescope.webgpu.backend;

/// Which GPU and driver an adapter stands for.
public record AdapterInfo(String name, String driver, Kind kind) {
    public enum Kind {
        HARDWARE,
        /// A rasterizer on the CPU, whose timings say little about a GPU.
        SOFTWARE,
        /// Nothing is drawn.
        NONE
    }
}
