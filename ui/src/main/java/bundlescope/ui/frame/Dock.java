package bundlescope.ui.frame;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/// One region of tabs, which the user can close to make room.
public final class Dock {
    private final TabPane tabs = new TabPane();
    private final BooleanProperty open = new SimpleBooleanProperty(true);
    private final BooleanBinding occupied = open.and(Bindings.isNotEmpty(tabs.getTabs()));
    private final DoubleProperty wantedSize = new SimpleDoubleProperty();
    private final BooleanProperty covered;
    private final BooleanBinding onScreen;

    Dock(Side side, BooleanProperty covered) {
        this.covered = covered;
        onScreen = open.and(covered.not());
        tabs.setId("dock-" + side.name().toLowerCase(Locale.ROOT));
        tabs.getStyleClass().add("dock");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.setMinSize(160, 90);
    }

    public TabPane tabs() {
        return tabs;
    }

    public BooleanProperty openProperty() {
        return open;
    }

    /// Whether the dock is open and has a pane, and so needs room.
    public BooleanBinding occupied() {
        return occupied;
    }

    /// The least size that the selected pane asks for, or 0. The user's next drag of the divider overrides it.
    public DoubleProperty wantedSizeProperty() {
        return wantedSize;
    }

    public List<DockedPane> panes() {
        return tabs.getTabs().stream()
                .map(tab -> (DockedPane) tab.getUserData())
                .toList();
    }

    public Optional<DockedPane> selected() {
        return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem())
                .map(tab -> (DockedPane) tab.getUserData());
    }

    BooleanBinding onScreen() {
        return onScreen;
    }

    void reveal(Tab tab) {
        tabs.getSelectionModel().select(tab);
        open.set(true);
        covered.set(false);
    }
}
