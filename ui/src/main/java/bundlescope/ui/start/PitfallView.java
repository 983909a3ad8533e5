package bundlescope.ui.start;

import bundlescope.scene.json.Pointer;
import bundlescope.ui.files.Documents;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.picture.Thumbnail;
import bundlescope.ui.widgets.SectionHeader;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// A pitfall's two pictures, which flip the document between broken and fixed, and the steps in which they differ.
final class PitfallView extends VBox {
    private static final double WIDTH = 120;
    private static final double HEIGHT = 88;
    private static final Look ADDED = new Look("+", "Added", Tone.SUCCESS);
    private static final Look REMOVED = new Look("−", "Removed", Tone.DANGER);
    private static final Look MOVED = new Look("moved", "Moved", Tone.ACCENT);

    private record Look(String sign, String word, Tone tone) {}

    private final Shell shell;

    PitfallView(Shell shell, Pitfall pitfall, boolean showsFixed) {
        this.shell = shell;
        getStyleClass().add("pitfall");
        var sides = new FlowPane(
                6,
                6,
                side("Broken", Tone.WARNING, pitfall.broken(), !showsFixed),
                side("Fixed", Tone.SUCCESS, pitfall.fixed(), showsFixed));
        getChildren().addAll(sides, new SectionHeader("What the fix changes"));
        for (Pitfall.Change change : pitfall.changes()) {
            getChildren().add(row(change, showsFixed ? change.inFixed() : change.inBroken()));
        }
    }

    private Node side(String name, Tone tone, SampleScene sample, boolean open) {
        var picture = new Thumbnail(WIDTH, HEIGHT, Feather.IMAGE);
        Thumbnails.of(shell.workspace()).fill(picture, sample);
        var label = new Label(name, tone.icon());
        var button = Widgets.button(
                "",
                "Open the " + name.toLowerCase(Locale.ROOT) + " scene",
                () -> Documents.of(shell).open(new Source.Sample(sample.name())),
                "sample-card");
        button.setGraphic(new VBox(5, picture, label));
        button.setId("pitfall-" + name.toLowerCase(Locale.ROOT));
        button.setAccessibleText(name);
        button.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), open);
        return button;
    }

    /// @param at the step's place in the scene that is open, if it has one
    private Node row(Pitfall.Change change, @Nullable Pointer at) {
        Look look = change.inBroken() == null ? ADDED : change.inFixed() == null ? REMOVED : MOVED;
        var text = Widgets.wrapped(change.text(), "mono");
        var sign = Widgets.label(look.sign(), "mono", "sign");
        sign.setMinWidth(USE_PREF_SIZE);
        var row = Widgets.styled(new HBox(sign, text), "change");
        look.tone().applyTo(row);
        if (at != null) {
            row.setCursor(Cursor.HAND);
            row.setOnMouseClicked(_ -> shell.workspace().selection().select(at));
            row.setFocusTraversable(true);
            row.setAccessibleRole(AccessibleRole.BUTTON);
            row.setAccessibleText(look.word() + ": " + change.text());
            row.setOnKeyPressed(key -> {
                if (key.getCode() == KeyCode.ENTER) {
                    shell.workspace().selection().select(at);
                }
            });
        }
        return row;
    }
}
