package bundlescope.ui.palette;

import atlantafx.base.controls.CustomTextField;
import bundlescope.scene.edit.insert.Offer;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Widgets;
import java.util.Objects;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The palette: type to search, arrows to choose, and Enter or a click to insert.
public final class Palette {
    private static final int ROWS = 8;
    private static final double ROW_HEIGHT = 44;

    private final PaletteModel model;
    private final Runnable afterwards;
    private final CustomTextField phrase = new CustomTextField();
    private final ListView<Offer> list = new ListView<>();
    private Runnable close = () -> {};

    private Palette(PaletteModel model, Runnable afterwards) {
        this.model = model;
        this.afterwards = afterwards;
    }

    /// Opens the palette, and runs `afterwards` once a step has been inserted.
    public static void open(Shell shell, Pointer place, Runnable afterwards) {
        new Palette(new PaletteModel(Editing.of(shell.workspace()), place), afterwards).show(shell);
    }

    private void show(Shell shell) {
        Widgets.describe(phrase, "Search by name, by initials such as sbg, or by what it does");
        phrase.setId("palette-search");
        phrase.setPromptText("Search calls and ready-made steps");
        phrase.setLeft(new FontIcon(Feather.SEARCH));
        phrase.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        phrase.textProperty().subscribe(text -> {
            list.getItems().setAll(model.find(text));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });

        list.setId("palette-offers");
        list.setAccessibleText("What can be inserted");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROWS * ROW_HEIGHT + 2);
        list.setPlaceholder(new EmptyState(Feather.SEARCH, "Nothing matches", "Try a method's name, such as draw."));
        list.setCellFactory(_ -> clickable(new OfferCell()));
        VBox.setVgrow(list, Priority.ALWAYS);

        var content = Widgets.styled(new VBox(phrase, list), "palette");
        content.getStylesheets()
                .add(Objects.requireNonNull(Palette.class.getResource("palette.css"))
                        .toExternalForm());
        close = shell.showSheet(model.title(), content, Choice.dismiss("Cancel"), new Choice("Insert", this::insert));
        phrase.requestFocus();
    }

    private OfferCell clickable(OfferCell cell) {
        cell.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && !cell.isEmpty()) {
                close.run();
                insert();
            }
        });
        return cell;
    }

    private void onKey(KeyEvent key) {
        switch (key.getCode()) {
            case DOWN -> choose(1);
            case UP -> choose(-1);
            case PAGE_DOWN -> choose(ROWS);
            case PAGE_UP -> choose(-ROWS);
            case ENTER -> {
                if (!list.getItems().isEmpty()) {
                    close.run();
                    insert();
                }
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void choose(int rows) {
        if (!list.getItems().isEmpty()) {
            int index = Math.clamp(
                    list.getSelectionModel().getSelectedIndex() + (long) rows,
                    0,
                    list.getItems().size() - 1);
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - ROWS / 2));
        }
    }

    private void insert() {
        Offer offer = list.getSelectionModel().getSelectedItem();
        if (offer != null) {
            model.insert(offer, phrase.getText());
            afterwards.run();
        }
    }
}
