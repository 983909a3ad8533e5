package bundlescope.webgpu.diagnostic;

/// An object as a diagnostic names it, without keeping it alive.
///
/// @param kind such as `buffer` or `render bundle`
/// @param origin that of the call that made it
public record ObjectName(String kind, String label, int origin) {
    /// What a diagnostic keeps only by its name.
    public interface Named {
        ObjectName objectName();
    }

    @Override
    public String toString() {
        return label.isEmpty() ? "the " + kind : kind + " \"" + label + "\"";
    }
}
