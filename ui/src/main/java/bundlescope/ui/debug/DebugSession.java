package bundlescope.ui.debug;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.FrameDebugger;
import bundlescope.debugger.text.Words;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.compile.Program;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.DeviceLostException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// The window's way to a captured frame. It keeps one debugger on the engine's thread, for as long as the scene stays
/// the same.
final class DebugSession {
    /// Work on a captured frame, on the engine's thread.
    interface Question<T> {
        T ask(CapturedFrame frame, Progress progress);
    }

    private final Workspace workspace;

    // The FX thread's: what was last asked about, so that only a new capture shows as a job.
    private @Nullable Scene askedScene;
    private int askedFrame;

    // The engine's.
    private @Nullable Scene openScene;
    private @Nullable FrameDebugger debugger;

    DebugSession(Workspace workspace) {
        this.workspace = workspace;
        workspace.engine().onClose(this::closeDebugger);
        workspace.playback().playingProperty().subscribe((_, playing) -> {
            if (playing) {
                release();
            }
        });
    }

    static DebugSession of(Workspace workspace) {
        return workspace.shared(DebugSession.class, DebugSession::new);
    }

    /// Asks in place of any waiting question with the same tag. An answer about a scene that has since changed is
    /// dropped.
    <T> void ask(Object tag, int frame, Question<T> question, Consumer<T> answered, Consumer<String> refused) {
        Scene scene = workspace.playback().scene();
        Request<T> request = workspace
                .engine()
                .submit(
                        tag,
                        (adapter, progress) ->
                                question.ask(debugger(scene, adapter).frame(frame, progress), progress));
        if (scene != askedScene || frame != askedFrame) {
            workspace.jobs().show("Capturing " + Words.frame(frame), request);
            askedScene = scene;
            askedFrame = frame;
        }
        Jobs.whenDone(
                request,
                answer -> {
                    if (scene == workspace.playback().scene()) {
                        answered.accept(answer);
                    }
                },
                failure -> {
                    if (failure instanceof SceneException || failure instanceof DeviceLostException) {
                        release();
                        refused.accept(String.valueOf(failure.getMessage()));
                    } else {
                        Jobs.reportBug(failure);
                    }
                });
    }

    /// Frees the debugger's device and its copies of the scene's resources.
    private void release() {
        if (askedScene != null) {
            askedScene = null;
            workspace.engine().submit((_, _) -> {
                closeDebugger();
                return this;
            });
        }
    }

    private FrameDebugger debugger(Scene scene, Adapter adapter) {
        if (debugger == null || scene != openScene) {
            closeDebugger();
            debugger = new FrameDebugger(Program.compile(scene), adapter);
            openScene = scene;
        }
        return debugger;
    }

    private void closeDebugger() {
        if (debugger != null) {
            debugger.close();
        }
        debugger = null;
        openScene = null;
    }
}
