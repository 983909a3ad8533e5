package bundlescope.app.cli;

/// The exit statuses that scripts rely on. Of several files, the highest counts.
public final class ExitStatus {
    public static final int AS_EXPECTED = 0;
    public static final int NOT_AS_EXPECTED = 1;

    /// A file or the command line cannot be used.
    public static final int UNUSABLE = 2;

    private ExitStatus() {}
}
