package bundlescope.wgsl;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// The outcome of compiling a source: the shader, or null if a message is an error.
public record Compilation(@Nullable Shader shader, List<Message> messages) {
    public Compilation {
        messages = List.copyOf(messages);
    }
}
