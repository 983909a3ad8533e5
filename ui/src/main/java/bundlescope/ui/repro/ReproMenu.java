package bundlescope.ui.repro;

import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Notice;
import bundlescope.ui.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/// The way from a bug in a page to a report, as the items of one menu.
public final class ReproMenu {
    private ReproMenu() {}

    public static void install(Shell shell, String version) {
        Workspace workspace = shell.workspace();
        Supplier<ReproModel> now = () -> new ReproModel(workspace, version);
        ObservableValue<Boolean> noScene = shell.startPageShowingProperty();
        shell.addStylesheet(ReproMenu.class, "repro.css");

        var javaScript = JavaScriptPane.install(shell);
        shell.addActions(MenuName.REPRO, new Action("Capture a web page…", () -> CaptureSheet.show(shell)));
        shell.addActions(
                MenuName.REPRO,
                new Action("Minimise…", () -> MinimizeSheets.show(shell, now.get()))
                        .shortcut("Shortcut+Shift+M")
                        .disabledWhen(noScene),
                new Action("Save as repro…", () -> SaveReproSheet.show(shell, now.get()))
                        .shortcut("Shortcut+Shift+R")
                        .disabledWhen(noScene),
                new Action("Copy as bug report", () -> copyBugReport(workspace, now.get())).disabledWhen(noScene));
        shell.addActions(
                MenuName.REPRO,
                new Action("Export as web page…", () -> export(shell, now.get()))
                        .shortcut("Shortcut+Shift+E")
                        .disabledWhen(noScene),
                new Action("Show step as JavaScript", javaScript::show)
                        .shortcut("Shortcut+J")
                        .disabledWhen(noScene));
    }

    /// Asks where to save a file that is made from the document. It refuses the document's own file.
    ///
    /// @param ending what follows the document's name, such as `-repro.json`
    static Optional<Path> chooseTarget(Shell shell, String title, String kind, String ending) {
        Workspace workspace = shell.workspace();
        Optional<Path> target =
                shell.files().chooseToSave(title, kind, workspace.document().baseName() + ending);
        if (target.isPresent()
                && target.map(ReproMenu::whole)
                        .equals(workspace.document().file().map(ReproMenu::whole))) {
            workspace
                    .notices()
                    .post(Tone.WARNING, "Nothing was saved", "That is the open scene's own file. Choose another name.");
            return Optional.empty();
        }
        return target;
    }

    private static Path whole(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static void copyBugReport(Workspace workspace, ReproModel model) {
        model.writeBugReport(markdown -> {
            Widgets.copyToClipboard(markdown);
            workspace.notices().post(Tone.SUCCESS, "Copied the bug report", "It is Markdown, to paste into an issue.");
        });
    }

    private static void export(Shell shell, ReproModel model) {
        chooseTarget(shell, "Export as web page", "Web pages", ".html")
                .ifPresent(target -> model.export(target, page -> {
                    var open = new Notice.Offer(
                            "Open in browser", () -> shell.browse(page.toUri().toString()));
                    shell.workspace()
                            .notices()
                            .post(
                                    Tone.SUCCESS,
                                    "Exported " + page.getFileName(),
                                    "One page, which needs no other file.",
                                    open);
                }));
    }
}
