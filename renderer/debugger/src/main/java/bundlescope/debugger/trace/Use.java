package bundlescope.debugger.trace;

import bundlescope.webgpu.core.GpuObject;

/// A command's use of a part of a buffer or a texture. A binding that no shader names is no use.
///
/// @param origin that of the draw, dispatch, copy or pass
public record Use(int origin, GpuObject resource, Span span, Role role) {
    /// What the resource is to the command.
    public enum Role {
        UNIFORM("uniform data", true, false),
        VERTICES("vertex data", true, false),
        INDICES("indices", true, false),
        ARGUMENTS("indirect arguments", true, false),
        /// A sampled texture, read-only storage, or a binding of a draw or dispatch that has nothing to do.
        INPUT("input", true, false),
        STORAGE("writable storage", true, true),
        ATTACHMENT("attachment", true, true),
        COPY_SOURCE("source of a copy", true, false),
        COPY_DESTINATION("destination of a copy", false, true),
        /// What is cleared, or takes the results of queries.
        FILLED("destination", false, true);

        private final String description;
        private final boolean reads;
        private final boolean writes;

        Role(String description, boolean reads, boolean writes) {
            this.description = description;
            this.reads = reads;
            this.writes = writes;
        }

        public String description() {
            return description;
        }

        public boolean reads() {
            return reads;
        }

        public boolean writes() {
            return writes;
        }
    }
}
