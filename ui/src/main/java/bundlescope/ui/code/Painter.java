package bundlescope.ui.code;

import bundlescope.ui.code.Syntax.Kind;
import bundlescope.ui.code.Syntax.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/// Colours the lines in view and underlines their marks.
///
/// The work depends on the size of the view and not of the text, so a text of 100,000 lines is as quick as a short
/// one. Lexing starts some way above the view, which finds the start of a block comment that reaches into it.
final class Painter {
    private static final int MARGIN_LINES = 12;
    private static final int LINES_BEFORE_LAYOUT = 60;
    private static final int LOOK_BACK_CHARS = 16_000;
    private static final int MOST_CHARS = 30_000;

    // A character's style is one byte: its kind's ordinal plus one, and a bit for each sort of mark.
    private static final int KIND_BITS = 0x1f;
    private static final int WARNING_BIT = 0x20;
    private static final int ERROR_BIT = 0x40;

    private final CodeArea area;
    private final Syntax syntax;
    private List<TextMark> marks = List.of();
    private boolean scheduled;
    private int firstPainted = -1;
    private int lastPainted = -1;

    Painter(CodeArea area, Syntax syntax) {
        this.area = area;
        this.syntax = syntax;
        area.estimatedScrollYProperty().addListener((_, _, _) -> schedule());
        area.heightProperty().addListener((_, _, _) -> schedule());
        area.sceneProperty().addListener((_, _, _) -> schedule());
    }

    /// Paints again, as the text or its marks have changed.
    void repaint(List<TextMark> newMarks) {
        marks = newMarks;
        firstPainted = -1;
        lastPainted = -1;
        schedule();
    }

    private void schedule() {
        if (!scheduled) {
            scheduled = true;
            Platform.runLater(this::paintView);
        }
    }

    private void paintView() {
        scheduled = false;
        if (area.getScene() == null) {
            return;
        }
        int lastLine = area.getParagraphs().size() - 1;
        boolean laidOut = area.getHeight() > 0 && !area.getVisibleParagraphs().isEmpty();
        int first = laidOut ? area.firstVisibleParToAllParIndex() : 0;
        int last = laidOut ? area.lastVisibleParToAllParIndex() : Math.min(lastLine, LINES_BEFORE_LAYOUT);
        if (first >= firstPainted && last <= lastPainted) {
            return;
        }
        firstPainted = Math.max(0, first - MARGIN_LINES);
        lastPainted = Math.min(lastLine, last + MARGIN_LINES);
        int start = area.getAbsolutePosition(firstPainted, 0);
        int end = area.getAbsolutePosition(lastPainted, area.getParagraphLength(lastPainted));
        if (end > start) {
            paint(start, Math.min(end, start + MOST_CHARS));
        }
    }

    private void paint(int start, int end) {
        byte[] styles = stylesOf(start, end);
        var spans = new StyleSpansBuilder<Collection<String>>();
        int runStart = 0;
        for (int i = 1; i <= styles.length; i++) {
            if (i == styles.length || styles[i] != styles[runStart]) {
                spans.add(classesOf(styles[runStart]), i - runStart);
                runStart = i;
            }
        }
        area.setStyleSpans(start, spans.create());
    }

    private byte[] stylesOf(int start, int end) {
        int lexFrom = lineStartAfter(start - LOOK_BACK_CHARS, start);
        byte[] styles = new byte[end - start];
        for (Token token : syntax.tokens(area.getText(lexFrom, end))) {
            int from = Math.max(0, lexFrom + token.start() - start);
            int to = Math.min(styles.length, lexFrom + token.end() - start);
            if (from < to) {
                Arrays.fill(styles, from, to, (byte) (token.kind().ordinal() + 1));
            }
        }
        for (TextMark mark : marks) {
            for (int at = Math.max(start, mark.start()); at < end && mark.covers(at); at++) {
                styles[at - start] |= (byte) (mark.error() ? ERROR_BIT : WARNING_BIT);
            }
        }
        return styles;
    }

    private int lineStartAfter(int offset, int latest) {
        if (offset <= 0) {
            return 0;
        }
        int line = area.offsetToPosition(offset, Bias.Forward).getMajor();
        return Math.min(latest, area.getAbsolutePosition(line, area.getParagraphLength(line)) + 1);
    }

    private static List<String> classesOf(byte style) {
        var classes = new ArrayList<String>(2);
        int kind = style & KIND_BITS;
        if (kind > 0) {
            classes.add("syntax-" + Kind.values()[kind - 1].name().toLowerCase(Locale.ROOT));
        }
        if ((style & (ERROR_BIT | WARNING_BIT)) != 0) {
            classes.add((style & ERROR_BIT) != 0 ? "marked-error" : "marked-warning");
        }
        return classes;
    }
}
