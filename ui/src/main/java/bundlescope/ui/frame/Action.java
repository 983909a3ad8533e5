package bundlescope.ui.frame;

import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// Something that the user can ask for, from a menu, a button or a shortcut. Every control made from it follows its
/// text and whether it is disabled.
public final class Action {
    private final StringProperty text = new SimpleStringProperty();
    private final ObjectProperty<@Nullable Ikon> icon = new SimpleObjectProperty<>();
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private final Runnable handler;
    private @Nullable KeyCombination shortcut;
    private @Nullable ObservableValue<Boolean> checked;

    public Action(String text, Runnable handler) {
        this.text.set(text);
        this.handler = handler;
    }

    /// An action that flips a property, and is ticked in a menu while that is true.
    public static Action toggle(String text, BooleanProperty value) {
        return new Action(text, () -> value.set(!value.get())).checkedWhen(value);
    }

    public Action icon(Ikon value) {
        icon.set(value);
        return this;
    }

    /// @param keys such as `Shortcut+Shift+S`, where `Shortcut` is Ctrl, or Command on macOS
    public Action shortcut(String keys) {
        shortcut = KeyCombination.valueOf(keys);
        return this;
    }

    public Action disabledWhen(ObservableValue<Boolean> condition) {
        disabled.bind(condition);
        return this;
    }

    public Action checkedWhen(ObservableValue<Boolean> condition) {
        checked = condition;
        return this;
    }

    public StringProperty textProperty() {
        return text;
    }

    public void run() {
        if (!disabled.get()) {
            handler.run();
        }
    }

    /// A new item for a menu, with the shortcut shown.
    public MenuItem menuItem() {
        MenuItem item = checked == null ? new MenuItem() : tickedItem(checked);
        item.setMnemonicParsing(false);
        item.textProperty().bind(text);
        item.disableProperty().bind(disabled);
        item.setAccelerator(shortcut);
        item.setOnAction(_ -> run());
        return item;
    }

    /// A new button that shows only the icon, with the text and the shortcut in its tooltip.
    public Button button() {
        var button = new IconButton(Feather.CIRCLE, text.get(), this::run);
        ((FontIcon) button.getGraphic()).iconCodeProperty().bind(icon.orElse(Feather.CIRCLE));
        button.getTooltip().textProperty().bind(text.concat(keys()));
        button.accessibleTextProperty().bind(text);
        button.disableProperty().bind(disabled);
        return button;
    }

    /// A new button with a short text of its own, and the help and the shortcut in its tooltip.
    public Button button(String label, String help) {
        Button button = Widgets.button(label, help + keys(), this::run);
        button.disableProperty().bind(disabled);
        return button;
    }

    private String keys() {
        return shortcut == null ? "" : "  (" + shortcut.getDisplayText() + ")";
    }

    private static MenuItem tickedItem(ObservableValue<Boolean> checked) {
        var item = new CheckMenuItem();
        checked.subscribe(item::setSelected);
        // A click flips the tick by itself, also where the action leaves the value as it was.
        item.addEventHandler(ActionEvent.ACTION, _ -> Platform.runLater(() -> item.setSelected(checked.getValue())));
        return item;
    }
}
