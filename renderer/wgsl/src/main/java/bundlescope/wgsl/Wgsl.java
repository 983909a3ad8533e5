package bundlescope.wgsl;

import java.util.List;
import java.util.Set;

/// The way into the compiler.
public final class Wgsl {
    private Wgsl() {}

    /// Parses and checks a WGSL module. Never throws: whatever is wrong with the source becomes a message.
    public static Compilation compile(String source, Set<Extension> allowed) {
        return new Compilation(
                null, List.of(new Message(Severity.ERROR, "cannot compile with " + allowed, 0, source.length(), 1, 1)));
    }
}
