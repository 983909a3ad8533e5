package bundlescope.ui.widgets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/// A row of toggle buttons, of which the one that stands for a property's value is pressed.
public final class Segmented<T> extends HBox {
    public Segmented(Property<T> value, List<T> choices, Function<T, String> name, Function<T, String> help) {
        getStyleClass().add("segmented");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(USE_PREF_SIZE);
        var buttons = new LinkedHashMap<T, ToggleButton>();
        Runnable press = () -> buttons.forEach((choice, button) -> button.setSelected(choice.equals(value.getValue())));
        for (T choice : choices) {
            var button = new ToggleButton(name.apply(choice));
            button.setTooltip(Widgets.tooltip(help.apply(choice)));
            button.setOnAction(_ -> {
                value.setValue(choice);
                press.run();
            });
            buttons.put(choice, button);
        }
        getChildren().addAll(buttons.values());
        value.subscribe(_ -> press.run());
    }
}
