package bundlescope.ui.code;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/// The keys that work on whole lines: Enter keeps the indentation, Tab and Shift+Tab change it, Ctrl+/ comments.
final class LineCommands {
    private static final String INDENT = "  ";

    private final CodeArea area;

    LineCommands(CodeArea area) {
        this.area = area;
    }

    void breakLine() {
        String before = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
        boolean opens =
                before.stripTrailing().endsWith("{") || before.stripTrailing().endsWith("[");
        area.replaceSelection("\n" + indentOf(before) + (opens ? INDENT : ""));
        area.requestFollowCaret();
    }

    void indent() {
        if (area.getSelection().getLength() == 0) {
            area.replaceSelection(INDENT);
        } else {
            changeLines(line -> INDENT + line);
        }
    }

    void outdent() {
        changeLines(
                line -> line.substring(Math.min(INDENT.length(), indentOf(line).length())));
    }

    void toggleComment(String marker) {
        boolean commented = selectedLines().stream()
                .allMatch(line -> line.isBlank() || line.stripLeading().startsWith(marker));
        changeLines(line -> {
            String code = line.stripLeading();
            if (code.isEmpty()) {
                return line;
            }
            return indentOf(line) + (commented ? code.substring(marker.length()).stripLeading() : marker + " " + code);
        });
    }

    private void changeLines(UnaryOperator<String> change) {
        boolean hadSelection = area.getSelection().getLength() > 0;
        int start = area.getAbsolutePosition(firstLine(), 0);
        int end = area.getAbsolutePosition(lastLine(), area.getParagraphLength(lastLine()));
        String changed = selectedLines().stream().map(change).collect(Collectors.joining("\n"));
        area.replaceText(start, end, changed);
        if (hadSelection) {
            area.selectRange(start, start + changed.length());
        }
    }

    private List<String> selectedLines() {
        return area.getParagraphs().subList(firstLine(), lastLine() + 1).stream()
                .map(paragraph -> paragraph.getText())
                .toList();
    }

    private int firstLine() {
        return area.offsetToPosition(area.getSelection().getStart(), Bias.Forward)
                .getMajor();
    }

    private int lastLine() {
        var selection = area.getSelection();
        return area.offsetToPosition(Math.max(selection.getStart(), selection.getEnd() - 1), Bias.Forward)
                .getMajor();
    }

    private static String indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}
