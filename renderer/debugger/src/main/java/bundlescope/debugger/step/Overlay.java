package bundlescope.debugger.step;

/// What is drawn over an attachment while stepping. All but the first two cover the pass's draws so far.
public enum Overlay {
    NONE("No overlay"),
    HIGHLIGHT("Highlight the draw"),
    WIREFRAME("Wireframe"),
    OVERDRAW("Overdraw"),
    BUNDLES("Colour by bundle");

    private final String title;

    Overlay(String title) {
        this.title = title;
    }

    @Override
    public String toString() {
        return title;
    }
}
