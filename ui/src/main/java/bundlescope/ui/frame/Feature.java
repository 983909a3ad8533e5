package bundlescope.ui.frame;

/// A part of the window. It wires itself: it adds its panes, actions and stylesheet to the shell.
@FunctionalInterface
public interface Feature {
    void install(Shell shell);
}
