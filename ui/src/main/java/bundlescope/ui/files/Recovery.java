package bundlescope.ui.files;

import bundlescope.scene.AtomicFile;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/// Puts unsaved work by within a moment of each edit, and offers what earlier processes left.
final class Recovery {
    private static final long DELAY_MILLIS = 250;

    @FunctionalInterface
    private interface DiskWork {
        void run() throws IOException;
    }

    private final Shell shell;
    private final Document document;
    private final ScheduledExecutorService disk = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("recovery").daemon().factory());
    private final List<Session> held = new ArrayList<>();
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private final AtomicBoolean warned = new AtomicBoolean();
    private volatile @Nullable UnsavedWork latest;
    private @Nullable Session own;

    private Recovery(Shell shell) {
        this.shell = shell;
        document = shell.workspace().document();
        attempt(this::takeSessions);
        document.sceneProperty().subscribe(this::schedule);
        document.brokenTextProperty().subscribe(this::schedule);
        document.dirty().subscribe(this::schedule);
        // Written at once, and not in the background: the scene is about to run, and may bring the process down.
        document.sourceProperty()
                .subscribe((_, _) -> noteOpenFile(document.file().orElse(null)));

        var onSignal = new Thread(() -> {
            noteOpenFile(null);
            flush();
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        shell.workspace().onClose(() -> {
            disk.close();
            held.forEach(session -> attempt(session::end));
            Runtime.getRuntime().removeShutdownHook(onSignal);
        });
    }

    static Recovery of(Shell shell) {
        return shell.workspace().shared(Recovery.class, _ -> new Recovery(shell));
    }

    /// Offers the work of each earlier process that left some.
    void offerAbandonedWork() {
        held.stream()
                .filter(session -> session != own && session.hasWork())
                .forEach(session -> shell.workspace()
                        .jobs()
                        .inBackground(
                                "Reading " + session.workFile(),
                                _ -> UnsavedWork.read(session.workFile()),
                                work -> offer(session, work)));
    }

    /// Drops what was put by, as the user has chosen not to save it.
    void discard() {
        putBy(null);
    }

    private void takeSessions() throws IOException {
        Path folder = shell.workspace().settings().folder().resolve("sessions");
        held.addAll(Session.abandoned(folder));
        for (Session session : held) {
            session.openFile().ifPresent(Documents.of(shell).suspects()::add);
            session.noteOpenFile(null);
        }
        own = Session.start(folder);
        held.add(own);
    }

    private void offer(Session session, UnsavedWork work) {
        shell.ask(
                "Restore your unsaved work?",
                "Bundlescope stopped before the changes to " + work.source().name() + " were saved.",
                new Choice("Discard it", () -> attempt(() -> session.keepWork(null))),
                Choice.dismiss("Later"),
                new Choice("Restore without running", () -> restore(session, work, false)),
                new Choice("Restore", () -> restore(session, work, true)));
    }

    /// The old copy goes only once the new one is on the disk.
    private void restore(Session session, UnsavedWork work, boolean run) {
        Documents documents = Documents.of(shell);
        documents.confirmDiscard(() -> {
            documents.restore(work, run);
            disk.execute(() -> attempt(() -> {
                if (own != null) {
                    keep(own);
                    session.keepWork(null);
                }
            }));
        });
    }

    private void schedule() {
        var work = UnsavedWork.of(document);
        putBy(document.dirty().get() ? work : null);
    }

    private void putBy(@Nullable UnsavedWork work) {
        latest = work;
        if (!disk.isShutdown() && !scheduled.getAndSet(true)) {
            var _ = disk.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void flush() {
        scheduled.set(false);
        Session session = own;
        if (session != null) {
            attempt(() -> keep(session));
        }
    }

    private synchronized void keep(Session session) throws IOException {
        session.keepWork(latest);
    }

    private void noteOpenFile(@Nullable Path file) {
        Session session = own;
        if (session != null) {
            attempt(() -> session.noteOpenFile(file));
        }
    }

    private void attempt(DiskWork work) {
        try {
            work.run();
        } catch (IOException e) {
            if (!warned.getAndSet(true)) {
                String detail = shell.workspace().settings().folder() + ": " + AtomicFile.explain(e) + ". Save often.";
                Platform.runLater(
                        () -> shell.workspace().notices().post(Tone.WARNING, "Unsaved work cannot be put by", detail));
            }
        }
    }
}
