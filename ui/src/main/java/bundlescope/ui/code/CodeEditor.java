package bundlescope.ui.code;

import bundlescope.ui.widgets.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;

/// A source editor with colours, line numbers, marks at their ranges, and find.
///
/// It tells apart what the user types, which it reports, from what its owner shows, which it does not. Its own undo
/// history holds only typing that the owner has not accepted; past that, Ctrl+Z is left to the document.
public final class CodeEditor extends BorderPane {

    private static final double CORNER_MARGIN = 14;

    private final CodeArea area = new CodeArea();
    private final TextFeeder body = new TextFeeder(area, this::apply);
    private final Painter painter;
    private final Gutter gutter = new Gutter(area);
    private final FindBar findBar = new FindBar(area, this::text);
    private final LineCommands lines = new LineCommands(area);
    private final Hyperlink problem = new Hyperlink();
    /// What the area holds, or is being fed. Asking the area would join all its lines again after each change.
    private String text = "";

    private List<TextMark> marks = List.of();
    private boolean ownersChange;

    private @Nullable String lineComment;
    private Consumer<String> onTyped = _ -> {};
    private IntConsumer onCaretMoved = _ -> {};

    /// @param name what a screen reader calls the editor
    public CodeEditor(String name, Syntax syntax) {
        painter = new Painter(area, syntax);
        getStyleClass().add("code-editor");
        getStylesheets()
                .add(Objects.requireNonNull(CodeEditor.class.getResource("code.css"))
                        .toExternalForm());
        area.setAccessibleText(name);

        area.plainTextChanges().subscribe(this::onChange);
        area.caretPositionProperty().addListener((_, _, caret) -> onCaret(caret));
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);

        problem.getStyleClass().add("problem-line");
        problem.setMaxWidth(Double.MAX_VALUE);
        problem.setWrapText(true);
        problem.setTooltip(Widgets.tooltip("Go to the problem (F8)"));
        problem.managedProperty().bind(problem.visibleProperty());
        problem.setVisible(false);
        problem.setOnAction(_ -> markOfInterest().ifPresent(this::goTo));

        setTop(findBar);
        setCenter(body);
        setBottom(problem);
    }

    public String text() {
        return text;
    }

    /// Shows `newText`, changing only the part that differs.
    public void show(String newText) {
        String before = text;
        text = newText.indexOf('\r') < 0
                ? newText
                : newText.replace("\r\n", "\n").replace('\r', '\n');
        body.feed(TextPatch.between(before, text));
    }

    public void setMarks(List<TextMark> newMarks) {
        body.whenFed(() -> applyMarks(newMarks));
    }

    /// Puts the caret at `offset` and scrolls to it, without reporting that as the user's move.
    public void reveal(int offset) {
        body.whenFed(() -> asOwner(() -> {
            area.moveTo(Math.clamp(offset, 0, text.length()));
            if (area.allParToVisibleParIndex(area.getCurrentParagraph()).isEmpty()) {
                area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - 3));
            }
        }));
    }

    /// Hands the typing so far over to the document's undo history.
    public void accept() {
        area.getUndoManager().forgetHistory();
    }

    public int caret() {
        return area.getCaretPosition();
    }

    public void setEditable(boolean editable) {
        area.setEditable(editable);
    }

    /// Makes Ctrl+/ put this marker before the selected lines, or take it away.
    public void setLineComment(String marker) {
        lineComment = marker;
    }

    public void setOnTyped(Consumer<String> listener) {
        onTyped = listener;
    }

    public void setOnCaretMoved(IntConsumer listener) {
        onCaretMoved = listener;
    }

    /// Floats a node over the bottom right corner of the text, clear of the scroll bars.
    public void setCorner(Node node) {
        StackPane.setAlignment(node, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(node, new Insets(CORNER_MARGIN));
        body.getChildren().add(node);
    }

    /// Whether a long line goes on in the next row, and not past the edge.
    public BooleanProperty wrapProperty() {
        return area.wrapTextProperty();
    }

    public void openFind() {
        findBar.open();
    }

    @Override
    public void requestFocus() {
        area.requestFocus();
    }

    private void apply(TextPatch patch) {
        boolean wasEmpty = area.getLength() == 0;
        asOwner(() -> {
            int caret = TextMark.shift(
                    caret(),
                    patch.start(),
                    patch.end() - patch.start(),
                    patch.inserted().length());
            area.replaceText(patch.start(), patch.end(), patch.inserted());
            area.moveTo(Math.min(caret, area.getLength()));
        });
        if (wasEmpty) {
            area.showParagraphAtTop(0);
        }
        accept();
    }

    private void asOwner(Runnable change) {
        ownersChange = true;
        try {
            change.run();
        } finally {
            ownersChange = false;
        }
    }

    private void onChange(PlainTextChange change) {

        int removed = change.getRemoved().length();
        int inserted = change.getInserted().length();
        applyMarks(marks.stream()
                .map(mark -> mark.shifted(change.getPosition(), removed, inserted))
                .toList());
        if (!ownersChange) {
            text = text.substring(0, change.getPosition())
                    + change.getInserted()
                    + text.substring(change.getRemovalEnd());
            onTyped.accept(text);
        }
    }

    private void onCaret(int caret) {
        if (!marks.isEmpty()) {
            describeProblem();
        }
        if (!ownersChange) {
            onCaretMoved.accept(caret);
        }
    }

    private void applyMarks(List<TextMark> newMarks) {
        marks = newMarks.stream()
                .sorted(Comparator.comparingInt(TextMark::start))
                .toList();
        painter.repaint(marks);
        gutter.show(marks);
        describeProblem();
    }

    /// The mark under the caret, or else the first error, or else the first warning.
    private Optional<TextMark> markOfInterest() {
        int caret = caret();
        return marks.stream()
                .min(Comparator.comparing((TextMark mark) -> !mark.covers(caret))
                        .thenComparing(mark -> !mark.error()));
    }

    private void describeProblem() {
        problem.setVisible(!marks.isEmpty());
        markOfInterest().ifPresent(mark -> {
            var place = area.offsetToPosition(Math.min(mark.start(), area.getLength()), Bias.Forward);
            String others = marks.size() > 1 ? "  (and " + (marks.size() - 1) + " more)" : "";
            problem.setGraphic(Gutter.iconOf(mark));
            problem.setText(
                    "Line " + (place.getMajor() + 1) + ":" + (place.getMinor() + 1) + "  " + mark.message() + others);
        });
    }

    private void goTo(TextMark mark) {
        area.moveTo(Math.min(mark.start(), text.length()));
        area.requestFollowCaret();
        area.requestFocus();
    }

    private void goToNextMark() {
        marks.stream()
                .filter(mark -> mark.start() > caret())
                .findFirst()
                .or(() -> marks.stream().findFirst())
                .ifPresent(this::goTo);
    }

    private void onKey(KeyEvent event) {
        Runnable action = event.isShortcutDown() ? shortcutAction(event) : plainAction(event);
        if (action != null) {
            action.run();
            event.consume();
        }
    }

    private @Nullable Runnable shortcutAction(KeyEvent event) {
        String comment = lineComment;
        return switch (event.getCode()) {
            case F -> this::openFind;
            case SLASH -> comment != null && area.isEditable() ? () -> lines.toggleComment(comment) : null;
            case Z, Y -> hasOwnHistory(event) ? null : () -> fireEvent(event.copyFor(this, this));
            default -> null;
        };
    }

    private boolean hasOwnHistory(KeyEvent event) {
        boolean undo = event.getCode() == KeyCode.Z && !event.isShiftDown();
        return undo ? area.isUndoAvailable() : area.isRedoAvailable();
    }

    private @Nullable Runnable plainAction(KeyEvent event) {
        return switch (event.getCode()) {
            case F3 -> () -> findBar.step(!event.isShiftDown());
            case F8 -> this::goToNextMark;
            case ENTER -> area.isEditable() ? lines::breakLine : null;
            case TAB -> !area.isEditable() ? null : event.isShiftDown() ? lines::outdent : lines::indent;
            default -> null;
        };
    }
}
