package bundlescope.ui.bundle;

import bundlescope.debugger.bundle.Inspection;
import bundlescope.debugger.text.Words;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.trace.SelectedBundle;
import bundlescope.ui.trace.Traced;
import bundlescope.ui.trace.Tracing;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Segmented;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The list of all bundles, or in its place the selected one in four views.
public final class BundlePane extends BorderPane {
    private static final Duration ASK_ABOUT_NATIVE = Duration.millis(400);

    private enum View {
        OVERVIEW("Its counts, its descriptor, its fit with each pass, and where it is recorded and run"),
        COMMANDS("What was recorded, with loops unrolled. Choosing a command steps to it"),
        HOLDS("The pipelines, groups, buffers, textures and samplers that it keeps"),
        CHANGES("How its commands differ from those of its earlier self");

        private final String help;

        View(String help) {
            this.help = help;
        }

        String title() {
            return Words.capitalized(name().toLowerCase(Locale.ROOT));
        }
    }

    private final Workspace workspace;
    private final BundleModel model;
    private final BundleLines lines;
    private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.OVERVIEW);
    private final TextField filter = new TextField();
    private final Label total = Widgets.label("", "muted");
    private final Label title = Widgets.label("", "strong", "grows");
    private final Label version = Widgets.label("", "muted", "small");
    private final Button earlier;
    private final Button later;
    private final Node listBar;
    private final Node bundleBar;
    private final Overview overview;
    private final Node scrolling;
    private final LineList bundles = new LineList("bundles", "Every bundle");
    private final LineList commands;
    private final LineList holdings = new LineList("bundle-holdings", "What the bundle holds");
    private final LineList changes = new LineList("bundle-changes", "Changes since the bundle's earlier self");
    private final EmptyState unchanged = new EmptyState(Feather.GIT_COMMIT, "", "");
    private final EmptyState none = new EmptyState(
            Feather.PACKAGE,
            "No bundle",
            "A bundle shows here once createRenderBundleEncoder and finish have recorded it.");
    private final Worker finder = new Worker();
    private @Nullable Traced listed;

    private BundlePane(Workspace workspace, ReadOnlyBooleanProperty showing) {
        this.workspace = workspace;
        model = new BundleModel(workspace);
        lines = new BundleLines(workspace, model);
        overview = new Overview(workspace, model);
        scrolling = Widgets.scrolling(overview);
        commands = new LineList("bundle-commands", "The bundle's commands", model::setFolded);
        earlier = new IconButton(Feather.CHEVRON_LEFT, "Its earlier self", () -> model.showOtherSelf(-1));
        later = new IconButton(Feather.CHEVRON_RIGHT, "Its later self", () -> model.showOtherSelf(1));
        listBar = listBar();
        bundleBar = bundleBar();
        Stream.of(commands, holdings, changes).forEach(LineList::chooseOnSelection);
        bundles.setPlaceholder(Widgets.label("No bundle has such a name.", "muted"));
        commands.setPlaceholder(Widgets.label("It has no command.", "muted"));
        holdings.setPlaceholder(Widgets.label("It holds nothing.", "muted"));
        changes.setPlaceholder(unchanged);
        wire(showing);
    }

    public static void install(Shell shell) {
        shell.addStylesheet(BundlePane.class, "bundle.css");
        shell.addPane(
                        Side.RIGHT,
                        "bundle",
                        "Bundle",
                        () -> new BundlePane(
                                shell.workspace(),
                                shell.pane("bundle").orElseThrow().showingProperty()))
                .setHelp("Every bundle: its commands, its fit with each pass, and what it holds");
    }

    private Node listBar() {
        filter.setId("bundle-filter");
        filter.setPromptText("Find by id or label");
        Widgets.describe(filter, "List only the bundles whose id or label holds this text");
        HBox.setHgrow(filter, Priority.ALWAYS);
        total.setMinWidth(USE_PREF_SIZE);
        return Widgets.toolbar(filter, total);
    }

    private Node bundleBar() {
        var all = new IconButton(Feather.LIST, "List every bundle", SelectedBundle.of(workspace)::clear);
        all.setId("all-bundles");
        later.setId("later-self");
        HBox.setHgrow(title, Priority.ALWAYS);
        version.setMinWidth(USE_PREF_SIZE);
        var selves = Widgets.showWhen(
                Widgets.styled(new HBox(earlier, version, later), "flat-row"),
                version.textProperty().isNotEmpty());
        var views = new Segmented<>(view, List.of(View.values()), View::title, choice -> choice.help);
        return Widgets.styled(new VBox(Widgets.styled(new HBox(all, title, selves), "flat-row"), views), "bundle-bar");
    }

    private void wire(ReadOnlyBooleanProperty showing) {
        var asking = new PauseTransition(ASK_ABOUT_NATIVE);
        asking.setOnFinished(_ -> model.askAboutNative());
        workspace.onClose(asking::stop);
        Runnable follow = () -> {
            if (showing.get()) {
                listBundles();
                model.follow();
                asking.play();
            }
        };
        showing.subscribe((_, _) -> follow.run());
        Tracing.of(workspace).tracedProperty().subscribe((_, _) -> follow.run());
        SelectedBundle.of(workspace).spotProperty().subscribe((_, _) -> follow.run());
        Stream.of(workspace.playback().frameProperty(), workspace.playback().modeProperty())
                .forEach(property -> property.subscribe((_, _) -> {
                    if (showing.get()) {
                        asking.play();
                    }
                }));
        filter.textProperty().subscribe((_, _) -> filterBundles());
        view.subscribe((_, _) -> arrange());
        model.inspectionProperty().subscribe(this::show);
        model.visibleProperty().subscribe(places -> {
            if (model.inspectionProperty().get() instanceof Inspection now) {
                commands.show(lines.commands(now, places));
            }
        });
        model.markedRowProperty().subscribe(row -> commands.mark(row.intValue()));
        follow.run();
    }

    private void listBundles() {
        Traced traced = Tracing.of(workspace).traced();
        if (!Objects.equals(traced, listed)) {
            listed = traced;
            total.setText(
                    traced == null
                            ? ""
                            : Words.count(traced.bundles().lineages().size(), "bundle"));
            filterBundles();
            arrange();
        }
    }

    private void filterBundles() {
        Traced traced = listed;
        String text = filter.getText();
        finder.compute(
                !text.isEmpty(),
                () -> traced == null ? List.<Line>of() : lines.bundles(traced, text),
                bundles::showFromTop);
    }

    private void show(@Nullable Inspection of) {
        commands.showFromTop(List.of());
        holdings.showFromTop(of == null ? List.of() : lines.holdings(of));
        changes.showFromTop(of == null ? List.of() : lines.changes(of));
        if (of != null) {
            title.setText(of.trace().titleOf(of.bundle().bundle()));
            version.setText(
                    of.lineage().size() == 1
                            ? ""
                            : (of.lineage().indexOf(of.bundle()) + 1) + " of "
                                    + of.lineage().size());
            earlier.setDisable(of.otherSelf(-1).isEmpty());
            later.setDisable(of.otherSelf(1).isEmpty());
            overview.show(of);
            of.otherSelf(-1)
                    .ifPresentOrElse(
                            self -> unchanged.setText(
                                    "The same commands",
                                    "The recording of " + Words.frame(self.frame()) + " could have been kept."),
                            () -> unchanged.setText(
                                    of.lineage().size() == 1 ? "Recorded once" : "The first recording",
                                    "A bundle that is recorded again is compared here with its earlier self."));
        }
        arrange();
    }

    private void arrange() {
        if (model.inspectionProperty().get() != null) {
            setTop(bundleBar);
            setCenter(
                    switch (view.get()) {
                        case OVERVIEW -> scrolling;
                        case COMMANDS -> commands;
                        case HOLDS -> holdings;
                        case CHANGES -> changes;
                    });
        } else {
            boolean any = listed != null && !listed.trace().bundles().isEmpty();
            setTop(any ? listBar : null);
            setCenter(any ? bundles : none);
        }
    }
}
