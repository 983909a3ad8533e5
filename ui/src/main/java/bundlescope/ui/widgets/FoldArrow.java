package bundlescope.ui.widgets;

import java.util.function.BiConsumer;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The arrow before a row of a flat list that has rows folded under it.
public final class FoldArrow extends StackPane {
    private final FontIcon icon = new FontIcon(Feather.CHEVRON_DOWN);

    /// @param toggle folds or unfolds the row that the arrow stands before
    public FoldArrow(Runnable toggle) {
        getStyleClass().add("fold-arrow");
        getChildren().add(icon);
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            if (icon.isVisible() && event.getButton() == MouseButton.PRIMARY) {
                toggle.run();
                event.consume();
            }
        });
        addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume);
    }

    public void show(boolean foldable, boolean folded) {
        icon.setVisible(foldable);
        icon.setRotate(folded ? -90 : 0);
    }

    /// Makes Left fold the selected row of a list, and Right unfold it.
    public static <T> void onArrowKeys(ListView<T> list, BiConsumer<T, Boolean> setFolded) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            T row = list.getSelectionModel().getSelectedItem();
            if (row != null && (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT)) {
                setFolded.accept(row, key.getCode() == KeyCode.LEFT);
                key.consume();
            }
        });
    }
}
