package bundlescope.ui.form;

import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.expression.ExpressionException;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Widgets;
import java.lang.foreign.ValueLayout;
import java.util.AbstractList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.converter.DefaultStringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The numbers of a typed list, up to four in a row. The table is virtual, so a million are as quick as four.
final class DataTable extends VBox {
    private static final int MOST_COLUMNS = 4;
    private static final int LETTERS_IN_A_ROW = 34;
    private static final int LETTERS_OF_A_RESULT = 9;
    private static final int MOST_ROWS_SHOWN = 6;
    private static final double ROW_HEIGHT = 22;

    private final Value numbers;
    private final int columns;

    DataTable(Value numbers) {
        this.numbers = numbers;
        int count = list().size();
        columns = columnsThatFit();
        TableView<Integer> table = table(numbers, count, columns, index -> ExpressionField.textOf(list().get(index)));
        table.setEditable(true);
        table.setTooltip(Widgets.tooltip("Enter or a double click edits a number, which may be an expression"));
        table.getColumns().stream().skip(1).forEach(column -> makeEditable(table, column));
        var less =
                Inputs.button(numbers.id("remove"), Feather.MINUS, "Remove the last number", () -> resize(count - 1));
        less.setDisable(count == 0);
        var tools = new HBox(
                Widgets.label(count + (count == 1 ? " number" : " numbers"), "field-help"),
                Widgets.spacer(),
                less,
                Inputs.button(numbers.id("add"), Feather.PLUS, "Add a number", () -> resize(count + 1)),
                Inputs.link(numbers.id("four"), "+4", "Add four numbers", () -> resize(count + MOST_COLUMNS)));
        getChildren().addAll(table, Widgets.styled(tools, "field-line"));
    }

    /// Raw bytes, which are shown and not edited.
    static FieldRow ofBytes(Value value, JsonBytes bytes) {
        var hex = HexFormat.of();
        return Editors.beside(value, Widgets.label(bytes.size() + " bytes of base64", "muted"))
                .below(table(
                        value,
                        bytes.size(),
                        MOST_COLUMNS,
                        index -> hex.toHexDigits(bytes.segment().get(ValueLayout.JAVA_BYTE, index))));
    }

    /// Chooses the type of the numbers.
    static Node typeBox(Value data, String key) {
        var box = data.identify(new ComboBox<>(FXCollections.observableArrayList(
                Stream.of(ElementType.values()).map(ElementType::key).toList())));
        box.setId(data.id("type"));
        box.getStyleClass().add("mono");
        box.setMaxWidth(Double.MAX_VALUE);
        box.setValue(key);
        box.setOnAction(_ -> {
            if (data.written() instanceof JsonObject object) {
                data.reshape(JsonObject.EMPTY.with(box.getValue(), object.value(0)));
            }
        });
        return box;
    }

    private int columnsThatFit() {
        int longest = list().items().stream()
                .limit(MOST_COLUMNS * MOST_ROWS_SHOWN)
                .mapToInt(item ->
                        ExpressionField.textOf(item).length() + (item instanceof JsonString ? LETTERS_OF_A_RESULT : 0))
                .max()
                .orElse(1);
        return Integer.highestOneBit(Math.clamp(LETTERS_IN_A_ROW / Math.max(1, longest), 1, MOST_COLUMNS));
    }

    private JsonArray list() {
        return numbers.written() instanceof JsonArray list ? list : JsonArray.EMPTY;
    }

    private void resize(int count) {
        int size = list().size();
        numbers.reshape(list().spliced(
                        Math.min(size, count), size, Collections.nCopies(Math.max(0, count - size), Json.of(0))));
    }

    private void makeEditable(TableView<Integer> table, TableColumn<Integer, ?> untyped) {
        @SuppressWarnings("unchecked") // Each column of the table holds text.
        var column = (TableColumn<Integer, String>) untyped;
        int offset = table.getColumns().indexOf(column) - 1;
        column.setCellFactory(_ -> new NumberCell(offset));
        column.setOnEditCommit(edit -> {
            int index = edit.getRowValue() * columns + offset;
            if (index < list().size()) {
                store(index, Objects.requireNonNullElse(edit.getNewValue(), ""));
            }
            table.refresh();
            table.requestFocus();
        });
    }

    /// Shows an expression with its present value, and edits it without.
    private final class NumberCell extends TextFieldTableCell<Integer, String> {
        private final int offset;

        NumberCell(int offset) {
            super(new DefaultStringConverter());
            this.offset = offset;
            numbers.form().onRefresh(this::showResult);
        }

        @Override
        public void updateItem(@Nullable String text, boolean empty) {
            super.updateItem(text, empty);
            showResult();
        }

        private void showResult() {
            if (!isEmpty() && !isEditing()) {
                Pointer at = numbers.at().child(getIndex() * columns + offset);
                String result = ExpressionField.resultOf(
                        numbers.form().scene().get(at),
                        ValueType.Numeric.DOUBLE,
                        () -> numbers.form().namesAt(at));
                setText(result.isEmpty() ? getItem() : getItem() + " " + result);
            }
        }
    }

    private void store(int index, String text) {
        var at = numbers.at().child(index);
        try {
            Json parsed = ExpressionField.parse(text.strip(), numbers.form().namesAt(at));
            numbers.form().changeValue(at, numbers.name(), parsed);
            if (columnsThatFit() < columns) {
                numbers.reshape(list());
            }
        } catch (ExpressionException broken) {
            numbers.form().editing().explain("Typing " + text, new EditDeclined(String.valueOf(broken.getMessage())));
        }
    }

    private static TableView<Integer> table(Value value, int count, int columns, IntFunction<String> text) {
        int rows = Math.ceilDiv(count, columns);
        var table = value.identify(new TableView<>(FXCollections.observableList(upTo(rows))));
        table.getStyleClass().add("data-table");
        table.getColumns().add(column(row -> Integer.toString(row * columns)));
        table.getColumns().getFirst().getStyleClass().add("data-index");
        table.getColumns().getFirst().setEditable(false);
        table.getColumns()
                .getFirst()
                .setMaxWidth(12 + 7 * Integer.toString(count).length());
        for (int i = 0; i < columns; i++) {
            int offset = i;
            table.getColumns()
                    .add(column(row -> row * columns + offset < count ? text.apply(row * columns + offset) : ""));
        }
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.setPlaceholder(Widgets.label("No numbers", "muted"));
        table.setFixedCellSize(ROW_HEIGHT);
        table.setPrefHeight(Math.clamp(rows, 1, MOST_ROWS_SHOWN) * ROW_HEIGHT + 3);
        table.setMinHeight(USE_PREF_SIZE);
        return table;
    }

    private static TableColumn<Integer, String> column(IntFunction<String> text) {
        var column = new TableColumn<Integer, String>();
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        return column;
    }

    private static List<Integer> upTo(int count) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index;
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
