package bundlescope.ui.chrome;

import bundlescope.debugger.engine.Player;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.LiveText;
import bundlescope.ui.widgets.Segmented;
import bundlescope.ui.workspace.Playback;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/// Play, pause, step and restart, the frame's number, and the switch between the three modes.
public final class Transport {
    private static final Map<Mode, String> MODE_HELP = Map.of(
            Mode.DIRECT,
                    "Direct: a bundle's commands are validated and encoded again each frame, as in a program without bundles",
            Mode.REPLAY,
                    "Replay: a bundle's checked commands are written into the command buffer each frame, as browsers do",
            Mode.NATIVE, "Native: a bundle is a Vulkan secondary command buffer, recorded once. No browser does this");

    private Transport() {}

    public static void install(Shell shell) {
        Playback playback = shell.workspace().playback();
        playback.unseenProperty()
                .bind(shell.startPageShowingProperty().or(shell.stage().iconifiedProperty()));
        BooleanProperty playing = playback.playingProperty();
        BooleanProperty away = shell.startPageShowingProperty();

        var play =
                new Action("", () -> playing.set(!playing.get())).shortcut("F5").disabledWhen(away);
        playing.subscribe(now ->
                play.icon(now ? Feather.PAUSE : Feather.PLAY).textProperty().set(now ? "Pause" : "Play"));
        var step = new Action("Next frame", playback::step)
                .icon(Feather.SKIP_FORWARD)
                .shortcut("F6")
                .disabledWhen(away);
        var back = new Action("Previous frame", () -> playback.seek(Math.max(0, playback.frame() - 1)))
                .icon(Feather.SKIP_BACK)
                .shortcut("Shift+F6")
                .disabledWhen(away);
        var restart = new Action("Restart", playback::restart)
                .icon(Feather.ROTATE_CCW)
                .shortcut("Shift+F5")
                .disabledWhen(away);
        shell.addActions(MenuName.RUN, play, step, back, restart);
        shell.addActions(
                MenuName.RUN,
                Stream.of(Mode.values()).map(mode -> choose(playback, mode)).toArray(Action[]::new));

        var modes = new Segmented<>(
                playback.modeProperty(),
                List.of(Mode.values()),
                Mode::idlName,
                mode -> MODE_HELP.getOrDefault(mode, ""));
        modes.setId("modes");
        var controls = new HBox(
                restart.button(),
                back.button(),
                named(play.button(), "play"),
                named(step.button(), "step"),
                frameNumber(playback),
                modes);
        controls.getStyleClass().add("transport");
        HBox.setMargin(modes, new Insets(0, 8, 0, 0));
        controls.visibleProperty().bind(away.not());
        shell.layout().trailingTools().add(controls);
    }

    private static Action choose(Playback playback, Mode mode) {
        return new Action(
                        "Mode: " + mode.idlName(), () -> playback.modeProperty().set(mode))
                .checkedWhen(playback.modeProperty().isEqualTo(mode))
                .shortcut("Alt+" + (mode.ordinal() + 1));
    }

    private static Node frameNumber(Playback playback) {
        var number = new LiveText(118, "mono");
        number.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> {
                            int last = Player.lastFrame(playback.scene());
                            return playback.frame() < 0
                                    ? "setup"
                                    : "frame " + playback.frame() + (last == Integer.MAX_VALUE ? "" : " / " + last);
                        },
                        playback.frameProperty(),
                        playback.sceneProperty()));
        HBox.setMargin(number, new Insets(0, 0, 0, 10));
        return named(number, "frame-number");
    }

    private static Node named(Node node, String id) {
        node.setId(id);
        return node;
    }
}
