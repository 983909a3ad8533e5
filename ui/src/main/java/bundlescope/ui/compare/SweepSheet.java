package bundlescope.ui.compare;

import bundlescope.debugger.compare.Sweep;
import bundlescope.debugger.text.Words;
import bundlescope.scene.Param;
import bundlescope.scene.json.JsonNumber;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.Widgets;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/// Asks which param to sweep, and over what range.
final class SweepSheet {
    private final ComboBox<String> param = Widgets.describe(new ComboBox<>(), "The param to change");
    private final TextField from = Widgets.describe(Widgets.styled(new TextField(), "mono"), "The lowest value");
    private final TextField to = Widgets.describe(Widgets.styled(new TextField(), "mono"), "The highest value");
    private final Shell shell;
    private final List<Param> params;
    private final Consumer<Sweep.Range> chosen;

    private SweepSheet(Shell shell, Consumer<Sweep.Range> chosen) {
        this.shell = shell;
        this.chosen = chosen;
        params = shell.workspace().playback().scene().params();
        from.setId("sweep-from");
        to.setId("sweep-to");
        params.forEach(each -> param.getItems().add(each.name()));
        param.setValue(Collections.max(params, Comparator.comparingDouble(each -> each.max() - each.min()))
                .name());
        param.valueProperty().subscribe(_ -> {
            from.setText(JsonNumber.format(whole().from()));
            to.setText(JsonNumber.format(whole().to()));
        });
    }

    /// Call it only for a scene that has a param.
    static void show(Shell shell, Consumer<Sweep.Range> chosen) {
        new SweepSheet(shell, chosen).show("Compares the scene at values across the range, and finds the break-even.");
    }

    private void show(String hint) {
        var fields = new KeyValues();
        fields.addEntry("Param", param);
        fields.addEntry("From", from);
        fields.addEntry("To", to);
        var content = new VBox(12, Widgets.wrapped(hint, "muted"), fields);
        shell.showSheet("Sweep a param", content, Choice.dismiss("Cancel"), new Choice("Sweep", this::submit));
    }

    private Sweep.Range whole() {
        return Sweep.Range.of(params.get(param.getItems().indexOf(param.getValue())));
    }

    private void submit() {
        try {
            chosen.accept(whole().between(from.getText().strip(), to.getText().strip()));
        } catch (IllegalArgumentException wrong) {
            show(Words.capitalized(wrong.getMessage() + "."));
        }
    }
}
