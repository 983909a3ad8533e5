package bundlescope.ui.code;

import bundlescope.ui.widgets.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// Line numbers, with an icon on each line where a mark starts.
final class Gutter {
    private static final int LEAST_DIGITS = 3;

    private final CodeArea area;
    private Map<Integer, TextMark> marksByLine = Map.of();
    private int digits;

    Gutter(CodeArea area) {
        this.area = area;
        show(List.of());
    }

    /// Call it after each change of the text or of its marks.
    void show(List<TextMark> marks) {
        var byLine = new HashMap<Integer, TextMark>();
        for (TextMark mark : marks) {
            int line = area.offsetToPosition(Math.min(mark.start(), area.getLength()), Bias.Forward)
                    .getMajor();
            // Without its range, so that typing which only shifts a mark changes nothing here.
            var plain = new TextMark(0, 0, mark.error(), mark.message());
            byLine.merge(line, plain, (first, second) -> first.error() || !second.error() ? first : second);
        }
        int width = Math.max(
                LEAST_DIGITS, Integer.toString(area.getParagraphs().size()).length());
        if (width != digits || !byLine.equals(marksByLine)) {
            digits = width;
            marksByLine = byLine;
            area.setParagraphGraphicFactory(line -> boxOf(line, width, byLine.get(line)));
        }
    }

    /// Plain shapes and no control, as a jump makes a screenful of these in one pulse.
    private static Node boxOf(int line, int digits, @Nullable TextMark mark) {
        String number = Integer.toString(line + 1);
        var text = new Text(" ".repeat(Math.max(0, digits - number.length())) + number);
        var box = Widgets.styled(new StackPane(Widgets.styled(text, "line-number")), "gutter");
        box.setAlignment(Pos.TOP_RIGHT);
        if (mark != null) {
            box.getChildren().add(markerOf(mark));
        }
        return box;
    }

    private static Node markerOf(TextMark mark) {
        Node icon = iconOf(mark);
        StackPane.setAlignment(icon, Pos.TOP_LEFT);
        StackPane.setMargin(icon, new Insets(1, 0, 0, -12));
        icon.setPickOnBounds(true);
        Tooltip.install(icon, Widgets.tooltip(mark.message()));
        return icon;
    }

    /// An icon in a mark's shape and colour.
    static Node iconOf(TextMark mark) {
        var icon = new FontIcon(mark.error() ? Feather.X_CIRCLE : Feather.ALERT_TRIANGLE);
        return Widgets.styled(icon, mark.error() ? "error-mark" : "warning-mark");
    }
}
