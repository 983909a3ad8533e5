package bundlescope.ui;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.Source;
import java.util.List;

/// A round of open, edit, resize and close, as actions for the FX thread. Each needs the window to settle after it.
final class Rounds {
    private static final List<String> SAMPLES = List.of("basics/live-uniform", "basics/shelves", "basics/triangle");
    private static final List<String> PANES = List.of("picture", "json", "shader", "picture");

    private Rounds() {}

    static List<Runnable> of(Shell shell, int round) {
        var workspace = shell.workspace();
        var document = workspace.document();
        int size = 200 + round % 97;
        return List.of(
                () -> {
                    document.open(TimedWindow.sample(SAMPLES.get(round % SAMPLES.size())), new Source.Untitled());
                    workspace.playback().pause();
                    shell.pane(PANES.get(round % PANES.size())).orElseThrow().show();
                    workspace.selection().select(Scene.SETUP.child(round % 5));
                },
                () -> {
                    document.edit("Resize", scene -> resized(scene, size, size));
                    shell.stage().setWidth(980.0 + size);
                },
                () -> document.open(Scene.EMPTY, new Source.Untitled()));
    }

    static Scene resized(Scene scene, int width, int height) {
        var canvas = scene.json().object("canvas").with("width", width).with("height", height);
        return scene.replace(Pointer.ROOT.child("canvas"), canvas);
    }
}
