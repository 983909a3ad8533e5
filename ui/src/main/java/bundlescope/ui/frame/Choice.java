package bundlescope.ui.frame;

/// A button of a sheet. The sheet closes before the action runs.
public record Choice(String text, Runnable action) {
    /// A button that only closes the sheet.
    public static Choice dismiss(String text) {
        return new Choice(text, () -> {});
    }
}
