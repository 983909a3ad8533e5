package bundlescope.ui.frame;

/// The menus of the menu bar, in order. One that has no item is not shown.
public enum MenuName {
    FILE("_File"),
    EDIT("_Edit"),
    VIEW("_View"),
    RUN("_Run"),
    DEBUG("_Debug"),
    REPRO("Re_pro"),
    SAMPLES("_Samples"),
    HELP("_Help");

    private final String title;

    MenuName(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }
}
