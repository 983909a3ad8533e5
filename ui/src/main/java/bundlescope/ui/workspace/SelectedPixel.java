package bundlescope.ui.workspace;

/// A pixel of the picture that is shown, from its top left corner.
public record SelectedPixel(int x, int y) {}
