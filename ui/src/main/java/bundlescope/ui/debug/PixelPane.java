package bundlescope.ui.debug;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import bundlescope.debugger.pixel.Outcome;
import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.pixel.PixelHistory.Entry;
import bundlescope.debugger.text.Words;
import bundlescope.scene.run.Address;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// Each draw that covers the selected pixel. Choosing one steps to it.
public final class PixelPane extends BorderPane {
    private static final String HINT =
            "Click a pixel of the picture to see each draw that covers it, inside bundles too, and what became of it.";

    private final PixelModel model;
    private final TableView<Entry> table = new TableView<>();
    private final HBox header = Widgets.toolbar();
    private final EmptyState empty = new EmptyState(Feather.CROSSHAIR, "Pixel history", HINT);

    private PixelPane(PixelModel model) {
        this.model = model;
        table.setId("pixel-history");
        table.setAccessibleText("The draws that cover the pixel");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Widgets.label(
                "No draw covers this pixel. It holds the clear value, or what was there before.", "muted"));
        Widgets.styled(table, Styles.DENSE, "edge-to-edge", "pixel-history");
        column("Outcome", 130, entry -> {
            Label label = Widgets.describe(
                    Widgets.label(entry.outcome().id()), entry.outcome().reason());
            label.setGraphic((entry.outcome() == Outcome.DRAWN ? Tone.SUCCESS : Tone.WARNING).icon());
            return label;
        });
        column("Pixel after it", 190, entry -> {
            Label label = Widgets.label(entry.value(), "mono");
            label.setGraphic(StepBar.swatch(
                    entry.rgba().get(0), entry.rgba().get(1), entry.rgba().get(2)));
            return label;
        });
        column(
                "Bundle",
                140,
                entry -> entry.bundle() == null
                        ? Widgets.label("drawn directly", "muted")
                        : Widgets.label(requireNonNull(entry.bundle())));
        column("Draw", 220, entry -> Widgets.label(entry.command(), "mono"));
        column("Step", 180, entry -> {
            Address step = entry.place().address();
            return Widgets.label(
                    step.at()
                            + (step.turns().isEmpty()
                                    ? ""
                                    : ", turn "
                                            + step.turns().stream()
                                                    .map(String::valueOf)
                                                    .collect(Collectors.joining(", "))),
                    "mono",
                    "muted");
        });
        table.getSelectionModel().selectedItemProperty().subscribe((_, entry) -> {
            if (entry != null) {
                model.goTo(entry);
            }
        });
        model.foundProperty().subscribe(this::show);
        model.troubleProperty().subscribe(reason -> empty.setText("Pixel history", reason.isEmpty() ? HINT : reason));
    }

    public static void install(Shell shell) {
        var model = new PixelModel(shell.workspace());
        DockedPane docked = shell.addPane(Side.BOTTOM, "pixel", "Pixel", () -> new PixelPane(model));
        docked.setHelp("Each draw that covers the selected pixel");
        shell.workspace().selection().pixelProperty().subscribe((_, pixel) -> {
            if (pixel != null) {
                docked.show();
            }
        });
    }

    private void column(String title, double width, Function<Entry, Node> cell) {
        var column = new TableColumn<Entry, Entry>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Entry entry, boolean isEmpty) {
                super.updateItem(entry, isEmpty);
                setGraphic(entry == null ? null : cell.apply(entry));
            }
        });
        table.getColumns().add(column);
    }

    private void show(PixelModel.@Nullable Found found) {
        setTop(found == null ? null : header);
        setCenter(found == null ? empty : table);
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(found == null ? List.of() : found.history().entries());
        if (found == null) {
            return;
        }
        PixelHistory history = found.history();
        header.getChildren()
                .setAll(
                        Widgets.label(history.x() + ", " + history.y(), "strong"),
                        Widgets.label("of " + found.name() + " in " + Words.frame(history.frame()), "muted"),
                        Widgets.spacer());
        for (PixelHistory.Source source : history.sources()) {
            header.getChildren()
                    .add(Widgets.link(
                            "Go on in " + source.name(),
                            "This frame drew that image, and the pixel was made from it",
                            () -> model.follow(source)));
        }
    }
}
