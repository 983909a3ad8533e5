package bundlescope.scene;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.json.SourceMap;
import bundlescope.scene.json.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SceneTest {
    private static final String TEXT = """
            {
              "bundlescope": 1,
              "mine": {"z": 1, "a": [-0, 0.1, 1e+21]},
              "params": {"n": {"value": 3, "min": 1, "max": 9}},
              "setup": [
                {"call": "device.createShaderModule", "id": "m", "code": [
                  "line one",
                  "line two"
                ]},
                {"if": "n > 1", "do": [
                  {"call": "queue.writeBuffer", "buffer": "b[n]", "bufferOffset": "n * 4.5", "data": {"f32": [{"repeat": "n", "as": "k", "do": ["k + frame"]}]}}
                ], "else": []}
              ],
              "frame": []
            }
            """;
    private static final Scene SCENE = Scene.parse(TEXT);
    private static final Pointer WRITE = Pointer.parse("/setup/1/do/0");

    @Provide
    Arbitrary<Scene> scenes() {
        return JsonTrees.any().list().ofMaxSize(4).map(steps -> Scene.EMPTY.replace(Scene.SETUP, new JsonArray(steps)));
    }

    @Property(seed = "1", tries = 300)
    void saveThenOpenGivesTheSameScene(@ForAll("scenes") Scene scene) throws IOException {
        Path file = Files.createTempFile("scene", ".json");
        try {
            SceneFiles.save(scene, file);
            assertThat(SceneFiles.read(file)).isEqualTo(scene);
            assertThat(Files.readString(file)).isEqualTo(scene.text());
        } finally {
            Files.delete(file);
        }
    }

    @Property(seed = "2", tries = 300)
    void theEditorsTextStandsForTheSameScene(@ForAll("scenes") Scene scene) {
        SceneText text = SceneText.of(scene);
        assertThat(text.parse(text.text())).isEqualTo(scene);
    }

    @Test
    void writesOneStepALineAndKeepsUnknownKeysInOrder() {
        assertThat(SCENE.text()).isEqualTo(TEXT);
    }

    @Test
    void largeDataIsAPlaceholderInTheEditorAndIsSharedAfterAnEdit() {
        Pointer data = WRITE.child("data");
        Scene scene = SCENE.replace(data, JsonBytes.data(new byte[100_000]));
        SceneText text = SceneText.of(scene);
        assertThat(text.text()).contains("<data 1: 100000 bytes>").hasSizeLessThan(1_000);
        Scene edited = text.parse(text.text().replace("line one", "line 1"));
        assertThat(edited.get(data.child("base64"))).isSameAs(scene.get(data.child("base64")));
    }

    @Test
    void anEditSharesWhatItDoesNotTouch() {
        Scene edited = SCENE.insert(WRITE, JsonObject.EMPTY.with("call", "a.b"));
        assertThat(edited.get(WRITE.sibling(1))).isSameAs(SCENE.get(WRITE));
        assertThat(edited.get(Scene.SETUP.child(0))).isSameAs(SCENE.get(Scene.SETUP.child(0)));
        assertThat(edited.remove(WRITE)).isEqualTo(SCENE);
        assertThat(SCENE.replace(Pointer.parse("/canvas/width"), Json.of(9))
                        .canvas()
                        .width())
                .isEqualTo(9);
    }

    @Test
    void pointersEscapeAndSortAsListsDo() {
        Pointer odd = Pointer.ROOT.child("a/b~").child("10");
        assertThat(odd).hasToString("/a~1b~0/10").isEqualTo(Pointer.parse("/a~1b~0/10"));
        assertThat(odd.index()).isEqualTo(10);
        assertThat(Stream.of("/frame/10", "/frame/2/do/0", "/frame/2")
                        .map(Pointer::parse)
                        .sorted()
                        .map(Pointer::toString))
                .containsExactly("/frame/2", "/frame/2/do/0", "/frame/10");
        assertThat(Step.enclosing(Pointer.parse("/setup/1/do/0/data/f32/0/do/0")))
                .contains(WRITE);
    }

    @Test
    void locatesValuesInTheText() {
        SourceMap source = SourceMap.of(TEXT);
        Span span = source.spanOf(WRITE.child("buffer"));
        assertThat(TEXT.substring(span.start(), span.end())).isEqualTo("\"b[n]\"");
        assertThat(span.line()).isEqualTo(11);
        assertThat(source.pointerAt(span.start() + 1)).isEqualTo(WRITE.child("buffer"));
        assertThat(source.spanOf(WRITE.child("absent"))).isEqualTo(source.spanOf(WRITE));
    }

    @Test
    void findsWhatAStepUsesAndWhatItComesTo() {
        Step.Call write = (Step.Call) SCENE.step(WRITE).orElseThrow();
        assertThat(Uses.of(write).names()).containsExactlyInAnyOrder("n", "frame");
        assertThat(Uses.of(write).ids()).extracting(use -> use.id().toString()).containsExactly("queue", "b[n]");
        assertThat(Evaluation.of(write, SCENE.namesAt(10))).isEqualTo(Json.parse("""
                {"call": "queue.writeBuffer", "buffer": "b[3]", "bufferOffset": 13, "data": {"f32": [10, 11, 12]}}"""));
    }
}
