package bundlescope.ui.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A folder in which one process keeps what the next must know if it dies: its unsaved work, and the file it has open.
///
/// The process holds a lock on a file there, which the system lifts however the process ends. So a folder whose lock
/// can be taken is abandoned, and windows that are open side by side leave each other's work alone.
final class Session {
    private final Path folder;
    private final FileChannel lock;

    private Session(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Session start(Path parent) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(parent), "session-");
        return take(folder).orElseThrow(() -> new IOException("cannot lock " + folder));
    }

    /// Takes over the sessions of processes that have ended. Call it before [#start].
    static List<Session> abandoned(Path parent) throws IOException {
        var sessions = new ArrayList<Session>();
        if (Files.isDirectory(parent)) {
            try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, Files::isDirectory)) {
                for (Path folder : folders) {
                    take(folder).ifPresent(sessions::add);
                }
            }
        }
        return sessions;
    }

    private static Optional<Session> take(Path folder) throws IOException {
        var channel = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return Optional.empty();
        }
        return Optional.of(new Session(folder, channel));
    }

    Path workFile() {
        return folder.resolve("unsaved.json");
    }

    boolean hasWork() {
        return Files.exists(workFile());
    }

    void keepWork(@Nullable UnsavedWork work) throws IOException {
        if (work == null) {
            Files.deleteIfExists(workFile());
        } else {
            work.write(workFile());
        }
    }

    Optional<Path> openFile() throws IOException {
        return Files.exists(openFileNote()) ? Optional.of(Path.of(Files.readString(openFileNote()))) : Optional.empty();
    }

    void noteOpenFile(@Nullable Path file) throws IOException {
        if (file == null) {
            Files.deleteIfExists(openFileNote());
        } else {
            Files.writeString(openFileNote(), file.toString());
        }
    }

    /// Lifts the lock. The folder stays only if it holds unsaved work.
    void end() throws IOException {
        noteOpenFile(null);
        lock.close();
        if (!hasWork() && Files.exists(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }

    private Path openFileNote() {
        return folder.resolve("open-file");
    }
}
