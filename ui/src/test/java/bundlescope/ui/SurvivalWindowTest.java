package bundlescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.workspace.Source;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.device.Census;
import bundlescope.webgpu.backend.Adapter;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.Map;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/// Scenes from strangers and long days cost the user nothing.
class SurvivalWindowTest extends WindowTest {
    private volatile VulkanAdapter vulkan;

    @Override
    protected Adapter adapter() {
        vulkan = vulkan();
        return vulkan;
    }

    @Test
    void aLongRunIsCancelledAndTheSceneCanThenBeMended() {
        Scene endless = Scene.parse("""
                {"bundlescope": 1, "setup": [{"repeat": 1000000, "do": [
                  {"call": "device.createBuffer", "id": "b", "size": 64, "usage": "COPY_DST"},
                  {"call": "queue.writeBuffer", "buffer": "b", "bufferOffset": 0, "data": {"u32": [1]}},
                  {"call": "queue.onSubmittedWorkDone"}]}]}""");
        run(() -> workspace.document().open(endless, new Source.Untitled()));
        awaitText("Running the scene");
        clickOn(lookup(".job").lookup("Cancel").<Node>query());
        awaitText("The run was cancelled");
        assertThat(sceneNow()).isSameAs(endless);

        run(() -> workspace
                .document()
                .edit("Shorten", scene -> scene.replace(Pointer.parse("/setup/0/repeat"), Json.of(2))));
        await("the next run", () -> workspace.playback().failureProperty().get() == null);
    }

    @Test
    void notesLoadNothingAndALinkIsShownBeforeItIsOpened() throws IOException {
        try (var server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            server.configureBlocking(false);
            String address = "http://localhost:" + server.socket().getLocalPort() + "/a.png";
            String notes = "![a picture](%1$s)\n\n<img src=\"%1$s\">\n\n[a link](%1$s)".formatted(address);
            open(new Scene(Scene.EMPTY.json().with("notes", notes)));
            awaitText("a picture");
            awaitText("<img src=");
            clickOn("a link");
            awaitText("Open this link in your browser?");

            assertThat(browsed).isEmpty();
            assertThat(server.accept()).isNull();
        }
    }

    /// `WindowMemoryBenchmark` takes 500 such rounds.
    @Test
    void roundsOfOpenEditResizeAndCloseLeaveNothingBehind() {
        var scenes = new ArrayList<WeakReference<Scene>>();
        var counts = new ArrayList<Map<Census.Kind, Long>>();
        for (int round = 0; round < 7; round++) {
            for (Runnable action : Rounds.of(shell, round)) {
                scenes.add(new WeakReference<>(sceneNow()));
                run(action);
                awaitSettled();
            }
            counts.add(vulkan.liveObjects());
        }
        await("as many Vulkan objects as before", () -> vulkan.liveObjects().equals(counts.get(3)));
        System.gc();
        assertThat(scenes.subList(0, 9)).map(WeakReference::get).containsOnly(null, Scene.EMPTY);
    }
}
