package bundlescope.ui.files;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneFiles;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Notice;
import bundlescope.ui.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/// Follows the document's file as other programs change it. A clean document is reloaded, as an edit that Undo takes
/// back; one with unsaved work is left alone, and the user is asked.
///
/// It polls, which works alike on every system and file system, and for editors that save by renaming.
final class FileWatch {
    private static final long PERIOD_MILLIS = 400;

    /// A version of a file.
    private record Version(Path file, FileStamp stamp) {}

    private final Workspace workspace;
    private final Document document;
    /// The last version that was looked at. Null while there is no file, or while it is being saved.
    private volatile @Nullable Version seen;
    /// The version that the document descends from.
    private @Nullable Version base;
    private @Nullable Notice notice;

    FileWatch(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        document.sourceProperty().subscribe((_, _) -> {
            if (document.file().isEmpty()) {
                suspend();
            }
        });
        var poller = Executors.newSingleThreadScheduledExecutor(
                Thread.ofPlatform().name("file watch").daemon().factory());
        var _ = poller.scheduleWithFixedDelay(this::poll, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
        workspace.onClose(poller::shutdownNow);
    }

    /// Notes that the document has just been read from, or written to, this version of the file.
    void follow(Path file, FileStamp stamp) {
        suspend();
        base = new Version(file, stamp);
        seen = base;
    }

    void suspend() {
        seen = null;
        dismissNotice();
    }

    /// Goes on after a save that failed.
    void resume() {
        seen = base != null && document.file().equals(Optional.of(base.file())) ? base : null;
    }

    /// Whether saving to this file would overwrite another program's change.
    boolean conflicts(Path file) {
        FileStamp now = FileStamp.of(file);
        return base != null && base.file().equals(file) && !now.equals(FileStamp.MISSING) && !now.equals(base.stamp());
    }

    private void poll() {
        Version before = seen;
        if (before == null) {
            return;
        }
        var now = new Version(before.file(), FileStamp.of(before.file()));
        if (!now.equals(before)) {
            Platform.runLater(() -> {
                if (seen == before) {
                    seen = now;
                    read(now);
                }
            });
        }
    }

    private void read(Version version) {
        workspace
                .jobs()
                .<Runnable>inBackground(
                        "Reloading " + version.file().getFileName(),
                        _ -> {
                            try {
                                Scene scene = SceneFiles.read(version.file());
                                return () -> offer(version, scene);
                            } catch (SceneException e) {
                                return () ->
                                        warn("cannot be reloaded", e.getMessage() + "\nThe scene here is as it was.");
                            }
                        },
                        outcome -> {
                            if (seen == version) {
                                outcome.run();
                            }
                        });
    }

    private void offer(Version version, Scene scene) {
        if (document.dirty().get()) {
            warn(
                    "has changed on disk",
                    "You have unsaved changes here. If you reload, Undo brings them back.",
                    new Notice.Offer("Reload", () -> reload(version, scene)),
                    new Notice.Offer("Keep mine", () -> base = version));
        } else {
            reload(version, scene);
        }
    }

    private void reload(Version version, Scene scene) {
        document.edit("Reload from disk", _ -> scene);
        document.markSaved(document.scene(), version.file());
        follow(version.file(), version.stamp());
    }

    private void warn(String what, String detail, Notice.Offer... offers) {
        dismissNotice();
        notice = workspace.notices().post(Tone.WARNING, document.source().name() + " " + what, detail, offers);
    }

    private void dismissNotice() {
        if (notice != null) {
            workspace.notices().dismiss(notice);
        }
    }
}
