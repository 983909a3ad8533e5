package bundlescope.ui.form;

import atlantafx.base.theme.Styles;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;

/// The small controls that the editors of values share.
final class Inputs {
    private Inputs() {}

    /// A control whose every change goes straight into the document, so Ctrl+Z there is the document's too.
    static <T extends TextInputControl> T live(T control, Consumer<String> changed) {
        control.textProperty().addListener((_, _, text) -> changed.accept(text));
        control.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            boolean broken = control.getPseudoClassStates().contains(Styles.STATE_DANGER);
            if (key.isShortcutDown() && (key.getCode() == KeyCode.Z || key.getCode() == KeyCode.Y) && !broken) {
                key.consume();
                control.getParent().fireEvent(key.copyFor(control.getParent(), control.getParent()));
            }
        });
        return control;
    }

    /// A field for a name, which counts once the user presses Enter or leaves it.
    static TextField name(String text, Consumer<String> entered) {
        var field = Widgets.styled(new TextField(text), "mono");
        Runnable enter = () -> {
            String wanted = field.getText().strip();
            if (!wanted.equals(text) && field.isEditable()) {
                // The form is about to be made again; leaving this field then must not enter the name twice.
                field.setEditable(false);
                entered.accept(wanted);
            }
        };
        field.setOnAction(_ -> enter.run());
        field.focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                enter.run();
            }
        });
        return field;
    }

    static Button button(String id, Ikon icon, String description, Runnable action) {
        var button = Widgets.styled(new IconButton(icon, description, action), "field-button");
        button.setId(id);
        return button;
    }

    static Hyperlink link(String id, String text, String help, Runnable action) {
        Hyperlink link = Widgets.styled(Widgets.link(text, help, action), "field-link");
        link.setId(id);
        return link;
    }
}
