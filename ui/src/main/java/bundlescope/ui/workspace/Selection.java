package bundlescope.ui.workspace;

import bundlescope.scene.json.Pointer;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/// The one selection that every pane follows and may change.
public final class Selection {
    private final ObjectProperty<@Nullable SelectedStep> step = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable SelectedPixel> pixel = new SimpleObjectProperty<>();

    public ObjectProperty<@Nullable SelectedStep> stepProperty() {
        return step;
    }

    public @Nullable SelectedStep step() {
        return step.get();
    }

    /// Where the selected step is written.
    public Optional<Pointer> pointer() {
        return Optional.ofNullable(step()).map(SelectedStep::at);
    }

    public void select(Pointer at) {
        select(SelectedStep.of(at));
    }

    public void select(SelectedStep selected) {
        step.set(selected);
    }

    public ObjectProperty<@Nullable SelectedPixel> pixelProperty() {
        return pixel;
    }

    public void clear() {
        step.set(null);
        pixel.set(null);
    }
}
