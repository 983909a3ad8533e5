package bundlescope.ui.frame;

import bundlescope.ui.widgets.Widgets;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/// Shows questions and forms over the window, one on top of another, without blocking the FX thread.
///
/// While a sheet is up it keeps the focus and swallows the window's shortcuts. Enter takes the last choice and Escape
/// closes it.
final class Sheets {
    private final StackPane layer = new StackPane();

    Sheets() {
        layer.visibleProperty().bind(Bindings.isNotEmpty(layer.getChildren()));
    }

    Node layer() {
        return layer;
    }

    Runnable show(String title, Node content, List<Choice> choices) {
        var buttons = Widgets.styled(new HBox(), "sheet-choices");
        var sheet = Widgets.styled(new VBox(Widgets.wrapped(title, "heading"), content, buttons), "modal-sheet");
        sheet.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        sheet.setAccessibleRole(AccessibleRole.DIALOG);
        sheet.setAccessibleText(title);
        VBox.setVgrow(content, Priority.ALWAYS);
        var scrim = Widgets.styled(new StackPane(sheet), "scrim");
        Runnable close = raise(scrim);
        for (Choice choice : choices) {
            buttons.getChildren().add(Widgets.button(choice.text(), choice.text(), () -> {
                close.run();
                choice.action().run();
            }));
        }
        var main = (Button) buttons.getChildren().getLast();
        main.getStyleClass().add("accent");
        scrim.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                close.run();
            } else if (key.getCode() == KeyCode.ENTER) {
                (key.getTarget() instanceof Button focused ? focused : main).fire();
            }
            if (key.getCode() != KeyCode.TAB) {
                key.consume();
            }
        });
        main.requestFocus();
        return close;
    }

    /// Puts the scrim on top and returns what takes it away again.
    private Runnable raise(StackPane scrim) {
        var scene = layer.getScene();
        Node focusBefore = scene.getFocusOwner();
        layer.getChildren().add(scrim);
        Subscription trap = scrim.focusWithinProperty()
                .subscribe(() -> Platform.runLater(() -> {
                    boolean onTop =
                            scrim.getParent() != null && layer.getChildren().getLast() == scrim;
                    if (onTop && !contains(scrim, scene.getFocusOwner())) {
                        scrim.requestFocusTraversal(TraversalDirection.NEXT);
                        if (!contains(scrim, scene.getFocusOwner())) {
                            scrim.requestFocus();
                        }
                    }
                }));
        return () -> {
            trap.unsubscribe();
            if (layer.getChildren().remove(scrim) && focusBefore != null) {
                focusBefore.requestFocus();
            }
        };
    }

    private static boolean contains(Node ancestor, @Nullable Node node) {
        return node != null && (node == ancestor || contains(ancestor, node.getParent()));
    }
}
