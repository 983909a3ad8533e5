package bundlescope.ui.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.reactfx.collection.LiveList;
import org.reactfx.value.Val;

/// Line numbers, with an icon on each line where a mark starts.
final class Gutter implements IntFunction<Node> {
    private static final int LEAST_DIGITS = 3;

    private final CodeArea area;
    private final Val<Integer> digits;
    private final ObjectProperty<Map<Integer, TextMark>> marksByLine = new SimpleObjectProperty<>(Map.of());

    Gutter(CodeArea area) {
        this.area = area;
        digits = LiveList.sizeOf(area.getParagraphs())
                .map(lines -> Math.max(LEAST_DIGITS, lines.toString().length()));
    }

    void show(List<TextMark> marks) {
        var byLine = new HashMap<Integer, TextMark>();
        for (TextMark mark : marks) {
            int line = area.offsetToPosition(Math.min(mark.start(), area.getLength()), Bias.Forward)
                    .getMajor();
            byLine.merge(line, mark, (first, second) -> first.error() || !second.error() ? first : second);
        }
        marksByLine.set(byLine);
    }

    @Override
    public Node apply(int line) {
        var label = new Label();
        label.getStyleClass().add("line-number");
        label.setContentDisplay(ContentDisplay.LEFT);
        // Bound only while showing, or the area would keep every label that it ever made.
        label.textProperty().bind(digits.map(width -> padded(line + 1, width)).conditionOnShowing(label));
        var mark = Val.map(marksByLine, marks -> marks.get(line)).conditionOnShowing(label);
        label.graphicProperty().bind(mark.map(Gutter::iconOf).orElseConst(iconOf(null)));
        label.tooltipProperty().bind(mark.map(found -> new Tooltip(found.message())));
        return label;
    }

    private static String padded(int number, int width) {
        String text = Integer.toString(number);
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /// An icon in a mark's shape and colour. With no mark it is invisible and only keeps the place.
    static Node iconOf(@Nullable TextMark mark) {
        boolean error = mark == null || mark.error();
        var icon = new FontIcon(error ? Feather.X_CIRCLE : Feather.ALERT_TRIANGLE);
        icon.getStyleClass().add(error ? "error-mark" : "warning-mark");
        icon.setVisible(mark != null);
        return icon;
    }
}
