package bundlescope.ui.compare;

import bundlescope.debugger.compare.Rivals;
import bundlescope.debugger.engine.Request;
import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Workspace;
import java.util.function.Consumer;
import javafx.scene.control.Button;

/// Makes "What if bundled?" real: the steady draws of the document go into bundles, as one edit.
final class WhatIf {
    static final String TITLE = "Bundle the steady draws";

    private WhatIf() {}

    static Button button(Workspace workspace) {
        Button button = Widgets.button(
                "Apply to scene",
                "Record these bundles in the scene. Undo takes them out again",
                () -> apply(workspace));
        return Widgets.styled(button, "apply-what-if");
    }

    static void apply(Workspace workspace) {
        Scene written = workspace.document().scene();
        Scene played = workspace.playback().scene();
        Request<Rivals> request =
                workspace.engine().submit((adapter, progress) -> Rivals.of(played, adapter, progress::isCancelled));
        workspace.jobs().show("Bundling", request);
        Consumer<String> decline = why -> workspace.notices().post(Tone.WARNING, "Nothing was bundled", why);
        Jobs.whenDone(
                request,
                rivals -> {
                    if (!rivals.whatIf()) {
                        decline.accept("The scene runs bundles already. Select draws to record more.");
                    } else if (!workspace.document().scene().equals(written)) {
                        decline.accept("The scene changed meanwhile.");
                    } else {
                        workspace.document().edit(TITLE, _ -> withParamsOf(written, rivals.bundled()));
                    }
                },
                failure -> decline.accept(CompareModel.explain(failure)));
    }

    /// The sliders' values are not the document's.
    private static Scene withParamsOf(Scene written, Scene bundled) {
        return written.json().get("params") instanceof Json params
                ? new Scene(bundled.json().with("params", params))
                : bundled;
    }
}
