package bundlescope.ui.start;

import bundlescope.debugger.engine.Player;
import bundlescope.debugger.lesson.StepName;
import bundlescope.scene.CanvasSettings;
import bundlescope.scene.Scene;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.MarkdownView;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/// The scene's title and notes, beside the picture.
public final class NotesPane extends VBox {
    private final Shell shell;
    private final Document document;
    private final Label title = Widgets.wrapped("", "heading");
    private final MarkdownView notes;
    private final VBox pitfall = new VBox();
    private final KeyValues facts = new KeyValues();
    private final Label hint = Widgets.wrapped("This scene has no notes. Its \"notes\" key takes Markdown.", "muted");
    private String shownNotes = "";

    private NotesPane(Shell shell) {
        this.shell = shell;
        document = shell.workspace().document();
        notes = new MarkdownView(shell::follow);
        getStyleClass().add("notes");
        title.setMaxHeight(120);
        title.setMinHeight(USE_COMPUTED_SIZE);
        Widgets.showWhen(notes, Bindings.isNotEmpty(notes.getChildren()));
        Widgets.showWhen(pitfall, Bindings.isNotEmpty(pitfall.getChildren()));
        Widgets.showWhen(
                hint,
                document.sourceProperty()
                        .flatMap(source ->
                                notes.visibleProperty().map(has -> !has && !(source instanceof Source.Sample))));
        getChildren().addAll(title, notes, pitfall, facts, hint);
        document.sceneProperty().subscribe(this::showScene);
        document.sourceProperty().subscribe(this::showPitfall);
        showScene();
    }

    public static void install(Shell shell) {
        DockedPane pane = shell.addPane(Side.RIGHT, "notes", "Notes", () -> Widgets.scrolling(new NotesPane(shell)));
        pane.setHelp("The scene's title and notes");
        Document document = shell.workspace().document();
        document.openingsProperty().subscribe((_, _) -> {
            if ((!document.scene().notes().isEmpty()
                            || pitfallOf(shell.workspace()).isPresent())
                    && shell.dock(Side.RIGHT).openProperty().get()) {
                pane.show();
            }
        });
        shell.onLink("call", name -> selectStep(shell.workspace(), name));
    }

    private static void selectStep(Workspace workspace, String name) {
        new StepName(name)
                .findIn(workspace.document().scene())
                .ifPresentOrElse(
                        workspace.selection()::select,
                        () -> workspace.notices().post(Tone.NEUTRAL, "That step is no longer in the scene", name));
    }

    private static Optional<Pitfall> pitfallOf(Workspace workspace) {
        return workspace.document().source() instanceof Source.Sample(String name)
                ? Pitfall.of(workspace, name)
                : Optional.empty();
    }

    private void showScene() {
        Scene scene = document.scene();
        title.setText(scene.title().isEmpty() ? document.source().name() : scene.title());
        if (!scene.notes().equals(shownNotes)) {
            shownNotes = scene.notes();
            notes.setMarkdown(shownNotes);
        }
        CanvasSettings canvas = scene.canvas();
        facts.clear();
        facts.addEntry("Canvas", canvas.width() + " × " + canvas.height() + ", " + canvas.format());
        facts.addEntry(
                "Steps", scene.setup().size() + " in setup, " + scene.frame().size() + " in a frame");
        facts.addEntry(
                "Length",
                switch (Player.lastFrame(scene)) {
                    case -1 -> "setup only";
                    case 0 -> "1 frame, then it starts again";
                    case Integer.MAX_VALUE -> "plays on";
                    default -> scene.frames().orElseThrow() + " frames, then it starts again";
                });
    }

    private void showPitfall(Source source) {
        pitfall.getChildren().clear();
        pitfallOf(shell.workspace())
                .ifPresent(pair -> pitfall.getChildren()
                        .add(new PitfallView(
                                shell, pair, source.name().equals(pair.fixed().name()))));
    }
}
