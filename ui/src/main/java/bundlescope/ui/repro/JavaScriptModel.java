package bundlescope.ui.repro;

import bundlescope.debugger.export.JavaScript;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.ui.workspace.Workspace;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/// The selected step as JavaScript. Naming the variables takes a pass over the whole scene, so that is done on a thread
/// of its own, once for each version of the scene, and only while the pane shows.
final class JavaScriptModel {
    private static final int MOST_LINES = 2000;

    private record Translation(Scene scene, JavaScript script) {}

    private final Workspace workspace;
    private final ObservableValue<Boolean> showing;
    private final ReadOnlyStringWrapper code = new ReadOnlyStringWrapper("");
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());
    private final AtomicInteger newest = new AtomicInteger();
    private @Nullable Translation last;

    JavaScriptModel(Workspace workspace, ObservableValue<Boolean> showing) {
        this.workspace = workspace;
        this.showing = showing;
        workspace.selection().stepProperty().subscribe(this::refresh);
        workspace.document().sceneProperty().subscribe(this::refresh);
        showing.subscribe(_ -> refresh());
        workspace.onClose(thread::shutdown);
    }

    /// Empty if no step is selected.
    ReadOnlyStringProperty codeProperty() {
        return code.getReadOnlyProperty();
    }

    private void refresh() {
        Scene scene = workspace.document().scene();
        Optional<Step> step =
                workspace.selection().pointer().flatMap(Step::enclosing).flatMap(scene::step);
        if (!showing.getValue() || thread.isShutdown()) {
            return;
        }
        int request = newest.incrementAndGet();
        thread.execute(() -> {
            if (request == newest.get()) {
                String text = step.map(selected -> scriptOf(scene).step(selected, MOST_LINES))
                        .orElse("");
                Platform.runLater(() -> code.set(text));
            }
        });
    }

    private JavaScript scriptOf(Scene scene) {
        if (last == null || last.scene() != scene) {
            last = new Translation(scene, new JavaScript(scene, Set.of()));
        }
        return last.script();
    }
}
