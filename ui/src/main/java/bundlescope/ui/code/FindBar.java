package bundlescope.ui.code;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The strip above an editor that finds a phrase: Enter goes to the next match, Shift+Enter to the one before.
final class FindBar extends HBox {
    private final CodeArea area;
    private final Supplier<String> text;
    private final CustomTextField phrase = new CustomTextField();
    private final Label count = new Label();

    FindBar(CodeArea area, Supplier<String> text) {
        this.area = area;
        this.text = text;
        getStyleClass().add("find-bar");
        setAlignment(Pos.CENTER_LEFT);
        managedProperty().bind(visibleProperty());
        setVisible(false);

        phrase.getStyleClass().add("find-phrase");
        phrase.setLeft(new FontIcon(Feather.SEARCH));
        phrase.setPromptText("Find");
        phrase.setAccessibleText("Find in the text");
        phrase.setTooltip(Widgets.tooltip("Enter finds the next match, Shift+Enter the one before"));
        phrase.textProperty().addListener((_, _, _) -> find(area.getSelection().getStart(), true));
        HBox.setHgrow(phrase, Priority.ALWAYS);
        count.getStyleClass().addAll("find-count", Styles.TEXT_MUTED);
        count.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        phrase,
                        count,
                        new IconButton(Feather.CHEVRON_UP, "Previous match (Shift+Enter)", () -> step(false)),
                        new IconButton(Feather.CHEVRON_DOWN, "Next match (Enter)", () -> step(true)),
                        new IconButton(Feather.X, "Close (Esc)", this::close));
        phrase.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    }

    void open() {
        setVisible(true);
        String selected = area.getSelectedText();
        if (!selected.isEmpty() && !selected.contains("\n")) {
            phrase.setText(selected);
        }
        phrase.requestFocus();
        phrase.selectAll();
    }

    void step(boolean forward) {
        find(forward ? area.getSelection().getEnd() : area.getSelection().getStart(), forward);
    }

    private void close() {
        setVisible(false);
        area.requestFocus();
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER, F3 -> step(!event.isShiftDown());
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void find(int from, boolean forward) {
        String searched = text.get();
        String wanted = phrase.getText();
        var _ = CompletableFuture.supplyAsync(() -> new TextSearch(searched, wanted))
                .thenAcceptAsync(
                        search -> {
                            if (wanted.equals(phrase.getText())
                                    && searched.equals(text.get())
                                    && searched.length() == area.getLength()) {
                                show(search, wanted, from, forward);
                            }
                        },
                        Platform::runLater);
    }

    private void show(TextSearch search, String wanted, int from, boolean forward) {
        if (search.count() == 0) {
            count.setText(wanted.isEmpty() ? "" : "No match");
            return;
        }
        int match = forward ? search.next(from) : search.previous(from);
        String more = search.count() == TextSearch.MOST_MATCHES ? "+" : "";
        count.setText((match + 1) + " of " + search.count() + more);
        area.selectRange(search.start(match), search.start(match) + wanted.length());
        area.requestFollowCaret();
    }
}
