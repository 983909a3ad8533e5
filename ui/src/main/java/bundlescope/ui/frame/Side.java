package bundlescope.ui.frame;

/// The four docks of the window.
public enum Side {
    LEFT,
    CENTER,
    RIGHT,
    BOTTOM
}
