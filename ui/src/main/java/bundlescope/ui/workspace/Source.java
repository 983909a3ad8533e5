package bundlescope.ui.workspace;

import java.nio.file.Path;

/// Where the document came from.
public sealed interface Source {
    /// What the title bar calls it.
    String name();

    record Untitled() implements Source {
        @Override
        public String name() {
            return "Untitled";
        }
    }

    /// @param name such as `basics/batch`
    record Sample(String name) implements Source {}

    record File(Path path) implements Source {
        @Override
        public String name() {
            return String.valueOf(path.getFileName());
        }
    }
}
