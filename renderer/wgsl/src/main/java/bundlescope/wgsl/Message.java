package bundlescope.wgsl;

/// Something the compiler has to say about a piece of the source.
///
/// Offsets, lengths and columns count UTF-16 units, as `GPUCompilationMessage` does. Lines and columns start at 1.
public record Message(Severity severity, String text, int offset, int length, int line, int column) {}
