package bundlescope.wgsl;

import bundlescope.wgsl.check.CheckedModule;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import java.util.Set;

/// The way into the compiler.
public final class Wgsl {
    private Wgsl() {}

    /// Parses and checks a WGSL module. Whatever is wrong with the source becomes a message; the first error ends it.
    public static Compilation compile(String source, Set<Extension> allowed) {
        var report = new Report(source);
        Shader shader = null;
        try {
            shader = new Shader(source, new CheckedModule(source, allowed, report));
        } catch (CompileError error) {
            report.add(error);
        }
        return new Compilation(shader, report.messages());
    }
}
