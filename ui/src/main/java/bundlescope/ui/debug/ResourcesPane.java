package bundlescope.ui.debug;

import bundlescope.debugger.resource.Contents;
import bundlescope.debugger.resource.Used;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The buffers and textures at the command that is stepped to.
public final class ResourcesPane extends BorderPane {
    private static final int MOST_USERS = 6;

    private final Stepping stepping;
    private final ResourcesModel model;
    private final ComboBox<Used> choice = Widgets.describe(new ComboBox<>(), "The resource to look at");
    private final BorderPane body = new BorderPane();
    private final KeyValues users = Widgets.styled(new KeyValues(), "resource-users");
    private final BufferView bufferView = new BufferView();
    private final ImageBrowser imageBrowser;
    private final EmptyState empty;
    private Map<Used, String> names = Map.of();
    private boolean isFollowing;

    private ResourcesPane(Workspace workspace, ObservableValue<Boolean> showing) {
        stepping = Stepping.of(workspace);
        model = new ResourcesModel(workspace, showing);
        imageBrowser = new ImageBrowser(model::chooseImage);
        empty = StepBar.invitation(
                stepping,
                Feather.DATABASE,
                "Resources at a command",
                "Step to a command to see its buffers decoded, and its textures by level, layer and channel.");
        choice.setId("resource-choice");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setMinWidth(0);
        HBox.setHgrow(choice, Priority.ALWAYS);
        choice.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Used used) {
                return used == null ? "" : used.role() + ": " + names.getOrDefault(used, "");
            }

            @Override
            public @Nullable Used fromString(String text) {
                return null;
            }
        });
        choice.valueProperty().subscribe((_, used) -> {
            if (!isFollowing && used != null) {
                model.choose(used);
            }
        });
        var trouble = Widgets.wrapped("", "small", "padded");
        trouble.textProperty().bind(model.troubleProperty());
        body.setTop(new VBox(
                Widgets.toolbar(Widgets.styled(choice, "step-choice", "wide")),
                Widgets.showWhen(trouble, model.troubleProperty().isNotEmpty())));
        body.setBottom(users);
        stepping.stopProperty().subscribe(_ -> list());
        model.chosenProperty().subscribe(_ -> list());
        model.contentsProperty().subscribe(this::show);
    }

    public static void install(Shell shell) {
        String id = "resources";
        shell.addPane(
                        Side.RIGHT,
                        id,
                        "Resources",
                        () -> new ResourcesPane(
                                shell.workspace(), shell.pane(id).orElseThrow().showingProperty()))
                .setHelp("What the buffers and textures hold at the command that you stepped to");
    }

    private void list() {
        Stop stop = stepping.stopProperty().get();
        names = stop == null ? Map.of() : stop.resources();
        isFollowing = true;
        // With its value kept, the box would show whichever item now has the old index.
        choice.setValue(null);
        choice.getItems().setAll(names.keySet());
        choice.setValue(model.chosenProperty().get());
        isFollowing = false;
        setCenter(names.isEmpty() ? empty : body);
    }

    private void show(@Nullable Contents contents) {
        users.clear();
        if (contents == null) {
            body.setCenter(null);
            return;
        }
        body.setCenter(
                switch (contents.data()) {
                    case Contents.Bytes bytes -> bufferView.showing(bytes);
                    case Contents.Image image -> imageBrowser.showing(image);
                });
        users.addEntry("Contents", Contents.describeWrite(contents.lastWrite()));
        users.addEntry("Writers", links(contents.writers()));
        users.addEntry("Readers", links(contents.readers()));
    }

    private Node links(List<Contents.User> steps) {
        if (steps.isEmpty()) {
            return Widgets.label("none in this frame", "muted");
        }
        var links = Widgets.styled(new FlowPane(), "step-legend");
        links.setPrefWrapLength(0);
        steps.stream()
                .limit(MOST_USERS)
                .forEach(user -> links.getChildren()
                        .add(Widgets.link(
                                user.at() + (user.times() > 1 ? " ×" + user.times() : ""),
                                "Step to this command",
                                () -> stepping.goTo(user.event(), null))));
        if (steps.size() > MOST_USERS) {
            links.getChildren().add(Widgets.label("and " + (steps.size() - MOST_USERS) + " more", "muted"));
        }
        return links;
    }
}
