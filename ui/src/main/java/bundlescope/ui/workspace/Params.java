package bundlescope.ui.workspace;

import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;

/// The values that the user has given the scene's params with the sliders. Like `--set`, they change the run and not
/// the document. A value is dropped when the document gives that param another.
public final class Params {
    private final Document document;
    private final ObservableMap<String, Double> overrides = FXCollections.observableMap(new LinkedHashMap<>());
    private final ObservableMap<String, Double> view = FXCollections.unmodifiableObservableMap(overrides);
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<List<Param>> declared = new ReadOnlyObjectWrapper<>(List.of());

    Params(Document document) {
        this.document = document;
        scene.set(document.scene());
        document.sceneProperty().subscribe(this::followDocument);
        document.openingsProperty().subscribe((_, _) -> reset());
    }

    /// The params as the document gives them.
    public ReadOnlyObjectProperty<List<Param>> declaredProperty() {
        return declared.getReadOnlyProperty();
    }

    /// The values that differ from the document's.
    public ObservableMap<String, Double> overrides() {
        return view;
    }

    public void set(String name, double value) {
        declared.get().stream().filter(param -> param.name().equals(name)).forEach(param -> {
            if (value == param.value()) {
                overrides.remove(name);
            } else {
                overrides.put(name, value);
            }
            apply();
        });
    }

    public void reset() {
        overrides.clear();
        apply();
    }

    /// Writes the present values into the document, as an edit.
    public void keep() {
        document.edit("Change params", _ -> scene.get());
    }

    ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    private void followDocument() {
        List<Param> now = document.scene().params();
        Set<String> unchanged =
                now.stream().filter(declared.get()::contains).map(Param::name).collect(Collectors.toSet());
        overrides.keySet().retainAll(unchanged);
        if (!now.equals(declared.get())) {
            declared.set(now);
        }
        apply();
    }

    private void apply() {
        Scene changed = document.scene();
        for (var override : overrides.entrySet()) {
            changed = changed.withParam(override.getKey(), override.getValue());
        }
        if (overrides.isEmpty() || !changed.equals(scene.get())) {
            scene.set(changed);
        }
    }
}
