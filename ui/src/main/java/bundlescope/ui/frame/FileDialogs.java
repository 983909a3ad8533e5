package bundlescope.ui.frame;

import bundlescope.ui.workspace.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/// The system's open and save dialogs, starting in the folder that was last used.
public final class FileDialogs {
    private static final String FOLDER = "folder";

    private final Stage owner;
    private final Settings settings;
    private BiFunction<FileChooser, Boolean, @Nullable File> dialog;

    FileDialogs(Stage owner, Settings settings) {
        this.owner = owner;
        this.settings = settings;
        dialog = this::showSystemDialog;
    }

    /// @param kind what the files are, such as "Scenes"
    /// @param extension without its dot
    public Optional<Path> chooseToOpen(String title, String kind, String extension) {
        return choose(chooser(title, kind, extension), false);
    }

    /// @param name the name to offer; its extension filters the list
    public Optional<Path> chooseToSave(String title, String kind, String name) {
        var chooser = chooser(title, kind, name.substring(name.lastIndexOf('.') + 1));
        chooser.setInitialFileName(name);
        return choose(chooser, true);
    }

    /// Answers every dialog from now on with this file, for tests, which cannot drive the system's dialogs.
    public void answerWith(@Nullable Path file) {
        dialog = (_, _) -> file == null ? null : file.toFile();
    }

    private @Nullable File showSystemDialog(FileChooser chooser, boolean saving) {
        return saving ? chooser.showSaveDialog(owner) : chooser.showOpenDialog(owner);
    }

    private FileChooser chooser(String title, String kind, String extension) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(kind, "*." + extension),
                        new FileChooser.ExtensionFilter("All files", "*"));
        var folder = new File(settings.get(FOLDER, ""));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Optional<Path> choose(FileChooser chooser, boolean saving) {
        Optional<File> file = Optional.ofNullable(dialog.apply(chooser, saving));
        file.map(File::getParent).ifPresent(folder -> settings.put(FOLDER, folder));
        return file.map(File::toPath);
    }
}
