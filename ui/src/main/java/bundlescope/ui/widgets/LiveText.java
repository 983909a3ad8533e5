package bundlescope.ui.widgets;

import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/// A label of fixed width, for text that changes many times a second. A change lays out only this label, where that of
/// a plain one lays out the whole window.
public final class LiveText extends Region {
    private final Label label;

    public LiveText(double width, String... styleClasses) {
        label = Widgets.label("", styleClasses);
        label.setManaged(false);
        getChildren().add(label);
        setMinSize(width, 18);
        setPrefSize(width, 18);
        setMaxSize(width, 18);
    }

    public StringProperty textProperty() {
        return label.textProperty();
    }

    @Override
    protected void layoutChildren() {
        label.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
