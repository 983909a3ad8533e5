package bundlescope.wgsl;

/// How serious a [Message] is. Only an error makes a shader invalid.
public enum Severity {
    ERROR,
    WARNING,
    INFO
}
