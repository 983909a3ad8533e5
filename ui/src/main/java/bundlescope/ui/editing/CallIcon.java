package bundlescope.ui.editing;

import org.kordamp.ikonli.javafx.FontIcon;

/// The icon of a row, which a recycled cell changes.
public final class CallIcon {
    private final FontIcon node = new FontIcon(CallIcons.OTHER.icon());
    private CallIcons.Look look = CallIcons.OTHER;

    public CallIcon() {
        node.getStyleClass().addAll("call-icon", look.styleClass());
    }

    public FontIcon node() {
        return node;
    }

    public void show(CallIcons.Look next) {
        // Either change has the icon styled again, which is most of the cost of a row.
        if (!next.icon().equals(look.icon())) {
            node.setIconCode(next.icon());
        }
        if (!next.styleClass().equals(look.styleClass())) {
            node.getStyleClass().set(node.getStyleClass().indexOf(look.styleClass()), next.styleClass());
        }
        look = next;
    }
}
