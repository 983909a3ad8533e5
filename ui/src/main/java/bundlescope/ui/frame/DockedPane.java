package bundlescope.ui.frame;

import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;

/// A pane's place in the window: one tab of a dock.
///
/// The content is made when the tab is first shown, so that a pane that nobody looks at costs nothing at start.
public final class DockedPane {
    private final String id;
    private final Dock dock;
    private final Tab tab;
    private final Badge badge = new Badge("", Tone.NEUTRAL);
    private final ReadOnlyBooleanWrapper showing = new ReadOnlyBooleanWrapper();

    DockedPane(String id, String title, Dock dock, Supplier<? extends Node> content) {
        this.id = id;
        this.dock = dock;
        tab = new Tab(title);
        tab.setId("tab-" + id);
        tab.setClosable(false);
        tab.setUserData(this);
        tab.setGraphic(new HBox(badge));
        showing.bind(
                tab.selectedProperty().and(tab.tabPaneProperty().isNotNull()).and(dock.onScreen()));
        showing.subscribe(now -> {
            if (now && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
    }

    public String id() {
        return id;
    }

    public StringProperty titleProperty() {
        return tab.textProperty();
    }

    /// Whether the user can see the pane. Work that only feeds the pane should wait while this is false.
    public ReadOnlyBooleanProperty showingProperty() {
        return showing.getReadOnlyProperty();
    }

    public boolean isShowing() {
        return showing.get();
    }

    /// Brings the pane forward, and opens its dock if that was closed.
    public void show() {
        dock.reveal(tab);
    }

    /// Puts a count or a word beside the title; an empty text takes it away.
    public void setBadge(String text, Tone tone) {
        badge.setText(text);
        badge.setTone(tone);
    }

    /// Says in the tab's tooltip what the pane is for.
    public void setHelp(String help) {
        tab.setTooltip(Widgets.tooltip(help));
    }

    /// Gives the tab a close button, which removes the pane and then calls back.
    public void setClosable(Runnable onClosed) {
        tab.setClosable(true);
        tab.setOnClosed(_ -> {
            remove();
            onClosed.run();
        });
    }

    public void remove() {
        dock.tabs().getTabs().remove(tab);
        showing.unbind();
        showing.set(false);
    }

    Tab tab() {
        return tab;
    }
}
