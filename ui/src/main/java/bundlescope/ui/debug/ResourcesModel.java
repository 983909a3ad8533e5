package bundlescope.ui.debug;

import bundlescope.debugger.resource.Contents;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.Used;
import bundlescope.ui.workspace.Workspace;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/// Which of the resources at a command is looked at, and what it holds.
final class ResourcesModel {
    private final Stepping stepping;
    private final DebugSession session;
    private final ObservableValue<Boolean> showing;
    private final ReadOnlyObjectWrapper<@Nullable Used> chosen = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Contents> contents = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper trouble = new ReadOnlyStringWrapper("");

    private @Nullable Used wanted;

    ResourcesModel(Workspace workspace, ObservableValue<Boolean> showing) {
        stepping = Stepping.of(workspace);
        session = DebugSession.of(workspace);
        this.showing = showing;
        stepping.stopProperty().subscribe((_, _) -> follow());
        showing.subscribe(_ -> follow());
    }

    ReadOnlyObjectProperty<@Nullable Used> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable Contents> contentsProperty() {
        return contents.getReadOnlyProperty();
    }

    ReadOnlyStringProperty troubleProperty() {
        return trouble.getReadOnlyProperty();
    }

    void choose(Used used) {
        wanted = used;
        show(used);
    }

    private void show(Used used) {
        chosen.set(used);
        read(used);
    }

    /// Looks at another image of the chosen texture.
    void chooseImage(Surface surface) {
        read(new Used.Image("", surface));
    }

    /// From command to command the user's choice stays with its role, so that stepping shows one binding change.
    private void follow() {
        Stop stop = stepping.stopProperty().get();
        if (stop == null || stop.resources().isEmpty() || !showing.getValue()) {
            contents.set(null);
            return;
        }
        Used earlier = wanted;
        Set<Used> offered = stop.resources().keySet();
        show(offered.stream()
                .filter(used -> used.equals(earlier))
                .findFirst()
                .or(() -> offered.stream()
                        .filter(used -> earlier != null && used.role().equals(earlier.role()))
                        .findFirst())
                .orElse(offered.iterator().next()));
    }

    private void read(Used used) {
        Stop stop = stepping.stopProperty().get();
        if (stop == null) {
            return;
        }
        session.ask(
                this,
                stop.frame(),
                (frame, _) -> stop.isOf(frame)
                        ? Optional.of(Contents.of(frame, stop.index(), used))
                        : Optional.<Contents>empty(),
                found -> {
                    trouble.set("");
                    contents.set(stepping.stopProperty().get() == null ? null : found.orElse(null));
                },
                trouble::set);
    }
}
