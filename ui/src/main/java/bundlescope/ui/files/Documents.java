package bundlescope.ui.files;

import bundlescope.debugger.engine.Request;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneFiles;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Notice;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/// Opens and saves the document. Nothing here replaces unsaved work without asking, and no file is touched on the FX
/// thread.
public final class Documents {
    private final Shell shell;
    private final Workspace workspace;
    private final Document document;
    private final FileWatch watch;
    private final CrashSuspects suspects;
    private @Nullable Request<?> opening;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().name("save").factory());
    private final BooleanProperty openingFirst = new SimpleBooleanProperty(true);
    private int savesUnderWay;
    private Runnable withdrawRunQuestion = () -> {};

    private record Loaded(Scene scene, FileStamp stamp) {}

    private Documents(Shell shell) {
        this.shell = shell;
        workspace = shell.workspace();
        document = workspace.document();
        watch = new FileWatch(workspace);
        suspects = new CrashSuspects(workspace.settings());
        workspace.onClose(writer::close);
        // Playing a held file is the user's leave to run it.
        workspace
                .playback()
                .heldProperty()
                .subscribe((_, held) -> document.file().filter(_ -> !held).ifPresent(suspects::clear));
    }

    public static Documents of(Shell shell) {
        return shell.workspace().shared(Documents.class, _ -> new Documents(shell));
    }

    /// Opens a file, a sample or an empty scene.
    public void open(Source source) {
        switch (source) {
            case Source.Untitled _ -> openNew(Scene.EMPTY);
            case Source.File(Path file) -> openFile(file.toAbsolutePath().normalize());
            case Source.Sample(String name) ->
                workspace
                        .sample(name)
                        .ifPresentOrElse(
                                sample -> replaceWith(sample.loader().get(), source),
                                () -> workspace.notices().post(Tone.DANGER, "There is no such sample", name));
        }
    }

    /// True from the start until the first document has been opened, or has not.
    public ReadOnlyBooleanProperty openingFirst() {
        return openingFirst;
    }

    void openFirst(Source source) {
        open(source);
        var read = opening == null ? CompletableFuture.completedFuture(source) : opening.result();
        // Twice later, so that it comes after the file has been shown.
        var _ = read.whenComplete((_, _) -> Platform.runLater(() -> Platform.runLater(() -> openingFirst.set(false))));
    }

    /// Starts an untitled document from a template.
    public void openNew(Scene template) {
        replaceWith(template, new Source.Untitled());
    }

    public void chooseAndOpen() {
        shell.files()
                .chooseToOpen("Open a scene", "Scenes", "json")
                .map(Source.File::new)
                .ifPresent(this::open);
    }

    public void save() {
        save(() -> {});
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    /// Goes on at once if nothing is unsaved, and else when the user has saved it or given it up.
    public void confirmDiscard(Runnable goOn) {
        if (!document.dirty().get()) {
            goOn.run();
            return;
        }
        shell.ask(
                "Save the changes to " + document.source().name() + "?",
                document.brokenTextProperty().get() == null
                        ? "They are lost if you do not save them."
                        : "The JSON text has an error, so only the last good scene can be saved. Cancel to mend it.",
                new Choice("Don't save", goOn),
                Choice.dismiss("Cancel"),
                new Choice("Save", () -> save(goOn)));
    }

    CrashSuspects suspects() {
        return suspects;
    }

    /// Takes up work that an earlier process left unsaved.
    void restore(UnsavedWork work, boolean run) {
        cancelOpening();
        workspace.playback().holdNext(!run);
        document.openUnsaved(work.scene(), work.source());
        document.brokenTextProperty().set(work.brokenText());
        document.file().ifPresent(file -> {
            suspects.clear(file);
            watch.follow(file, FileStamp.of(file));
        });
    }

    private void replaceWith(Scene scene, Source source) {
        confirmDiscard(() -> {
            cancelOpening();
            document.open(scene, source);
        });
    }

    private void cancelOpening() {
        withdrawRunQuestion.run();
        if (opening != null) {
            opening.cancel();
        }
    }

    private void openFile(Path file) {
        cancelOpening();
        var source = new Source.File(file);
        opening = workspace
                .jobs()
                .<Runnable>inBackground(
                        "Opening " + source.name(),
                        _ -> {
                            FileStamp stamp = FileStamp.of(file);
                            try {
                                var loaded = new Loaded(SceneFiles.read(file), stamp);
                                return () -> confirmRun(source, loaded);
                            } catch (SceneException e) {
                                return () -> refuse(source, stamp, e);
                            }
                        },
                        Runnable::run);
    }

    private void refuse(Source.File source, FileStamp stamp, SceneException failure) {
        if (stamp.equals(FileStamp.MISSING)) {
            RecentFiles.of(workspace).forget(source.path());
        }
        workspace.notices().post(Tone.DANGER, "Cannot open " + source.name(), String.valueOf(failure.getMessage()));
    }

    private void confirmRun(Source.File source, Loaded loaded) {
        if (!suspects.contains(source.path())) {
            show(source, loaded, true);
            return;
        }
        withdrawRunQuestion = shell.ask(
                "Run " + source.name() + " again?",
                "Bundlescope stopped unexpectedly while this file was open. The scene may have caused that.",
                Choice.dismiss("Cancel"),
                new Choice("Run it", () -> show(source, loaded, true)),
                new Choice("Open without running", () -> show(source, loaded, false)));
    }

    /// The question about unsaved work comes last, as work may be restored while another question is open.
    private void show(Source.File source, Loaded loaded, boolean run) {
        confirmDiscard(() -> {
            if (run) {
                suspects.clear(source.path());
            }
            workspace.playback().holdNext(!run);
            document.open(loaded.scene(), source);
            watch.follow(source.path(), loaded.stamp());
        });
    }

    private void save(Runnable then) {
        Path file = document.file().orElse(null);
        if (file == null) {
            saveAs(then);
        } else if (savesUnderWay == 0 && watch.conflicts(file)) {
            shell.ask(
                    "Overwrite " + document.source().name() + "?",
                    "Another program has changed the file since you opened it.",
                    Choice.dismiss("Cancel"),
                    new Choice("Overwrite", () -> write(file, then)),
                    new Choice("Save as…", () -> saveAs(then)));
        } else {
            write(file, then);
        }
    }

    private void saveAs(Runnable then) {
        shell.files()
                .chooseToSave("Save the scene", "Scenes", document.baseName() + ".json")
                .ifPresent(file -> write(file.toAbsolutePath().normalize(), then));
    }

    /// Saves are written one after another, so that an older scene can never land after a newer one. They cannot be
    /// cancelled, and the process does not exit before they end.
    private void write(Path file, Runnable then) {
        savesUnderWay++;
        watch.suspend();
        Scene scene = document.scene();
        int opened = document.openingsProperty().get();
        var request = new Request<FileStamp>();
        writer.execute(() -> request.fulfil(() -> {
            SceneFiles.save(scene, file);
            return FileStamp.of(file);
        }));
        Jobs.whenDone(
                request,
                stamp -> {
                    savesUnderWay--;
                    if (opened == document.openingsProperty().get()) {
                        document.markSaved(scene, file);
                        watch.follow(file, stamp);
                        if (document.scene() == scene) {
                            then.run();
                        }
                        warnOfBrokenText();
                    }
                },
                failure -> {
                    savesUnderWay--;
                    watch.resume();
                    workspace
                            .notices()
                            .post(
                                    Tone.DANGER,
                                    "Cannot save " + file.getFileName(),
                                    (failure instanceof IOException e ? AtomicFile.explain(e) : failure.toString())
                                            + "\nThe file is as it was, and your work is still here.",
                                    new Notice.Offer("Save as…", this::saveAs));
                });
    }

    private void warnOfBrokenText() {
        if (document.brokenTextProperty().get() != null) {
            workspace
                    .notices()
                    .post(
                            Tone.WARNING,
                            "Saved without the broken JSON",
                            "The file holds the last good scene. Mend the text, and save again.");
        }
    }
}
