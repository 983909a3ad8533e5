package bundlescope.ui.debug;

import atlantafx.base.theme.Styles;
import bundlescope.debugger.resource.BufferTable;
import bundlescope.debugger.resource.Contents;
import bundlescope.ui.widgets.Segmented;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/// A range of a buffer, decoded or as hex.
final class BufferView extends BorderPane {
    private final ListView<BufferTable.Row> rows = Widgets.describe(new ListView<>(), "The buffer's contents");
    private final ObjectProperty<Boolean> decoded = new SimpleObjectProperty<>(true);
    private final Segmented<Boolean> form = new Segmented<>(
            decoded,
            List.of(true, false),
            yes -> yes ? "Decoded" : "Hex",
            yes -> yes ? "By the shader's types or the vertex layout" : "The bytes as they are");
    private final Label range = Widgets.label("", "muted", "small");
    private Contents.@Nullable Bytes shown;

    BufferView() {
        rows.setId("buffer-rows");
        rows.setTooltip(null);
        rows.setCellFactory(_ -> new RowCell());
        rows.setPlaceholder(Widgets.label("No bytes", "muted"));
        setTop(Widgets.toolbar(form, Widgets.spacer(), range));
        setCenter(Widgets.styled(rows, "buffer-rows", Styles.DENSE, "edge-to-edge"));
        decoded.subscribe((_, _) -> fill());
    }

    BufferView showing(Contents.Bytes bytes) {
        shown = bytes;
        String cut = bytes.bytes().length < bytes.range().size() ? "the first " : "";
        range.setText(String.format(
                Locale.ROOT,
                "%s%,d bytes from %,d",
                cut,
                bytes.bytes().length,
                bytes.range().offset()));
        form.setDisable(bytes.decoded().isEmpty());
        fill();
        return this;
    }

    private void fill() {
        if (shown != null) {
            rows.setItems(FXCollections.observableList(
                    shown.decoded().filter(_ -> decoded.get()).orElse(shown.hex())));
        }
    }

    private static final class RowCell extends ListCell<BufferTable.Row> {
        private final Label name = Widgets.label("", "mono", "muted");
        private final Label value = Widgets.label("", "mono");
        private final VBox lines = new VBox(name, value);

        RowCell() {
            setPrefWidth(0);
            value.setWrapText(true);
        }

        @Override
        protected void updateItem(BufferTable.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : lines);
            if (row != null) {
                name.setText(
                        row.name().isEmpty()
                                ? String.format(Locale.ROOT, "0x%04x", row.offset())
                                : row.name() + "  @" + row.offset());
                value.setText(row.value());
                setAccessibleText(name.getText() + ", " + row.value());
            }
        }
    }
}
