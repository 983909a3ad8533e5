package bundlescope.ui.widgets;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/// Makes the plain controls that every pane needs. Text is never parsed for mnemonics, as ids hold underscores.
public final class Widgets {
    private Widgets() {}

    /// A label. Useful style classes: `muted`, `mono`, `small`, `strong`, `heading`.
    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /// A label that wraps and is never cut off.
    public static Label wrapped(String text, String... styleClasses) {
        var label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /// A button with a tooltip. The style class `accent` marks the main one.
    public static Button button(String text, String help, Runnable action, String... styleClasses) {
        var button = styled(new Button(text), styleClasses);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setTooltip(tooltip(help));
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Hyperlink link(String text, String help, Runnable action) {
        var link = new Hyperlink(text);
        link.setTooltip(tooltip(help));
        link.setOnAction(_ -> action.run());
        return link;
    }

    /// Gives a control a tooltip and an accessible name.
    public static <T extends Control> T describe(T control, String description) {
        control.setTooltip(tooltip(description));
        control.setAccessibleText(description);
        return control;
    }

    public static Tooltip tooltip(String text) {
        var tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        // Or the Escape that hides it would do nothing else.
        tooltip.setConsumeAutoHidingEvents(false);
        tooltip.setMaxWidth(380);
        tooltip.setShowDelay(javafx.util.Duration.millis(450));
        tooltip.setShowDuration(javafx.util.Duration.seconds(30));
        return tooltip;
    }

    /// The strip of controls at the top of a pane.
    public static HBox toolbar(Node... items) {
        return styled(new HBox(items), "pane-toolbar");
    }

    /// Scrolls its content up and down, and fits it to the width.
    public static ScrollPane scrolling(Node content) {
        var scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /// Takes up the free width of an `HBox`.
    public static Region spacer() {
        var spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /// Shows the node, and gives it room, only while the condition holds.
    public static <T extends Node> T showWhen(T node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /// Selects a row, or none if the index is negative, and scrolls only if the row is out of sight.
    public static void selectAndReveal(ListView<?> list, int index) {
        list.getSelectionModel().clearAndSelect(index);
        if (index >= 0
                && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getCellCount() > index
                && flow.getFirstVisibleCell() != null) {
            flow.scrollTo(index);
        } else if (index >= 0) {
            list.scrollTo(index);
        }
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
