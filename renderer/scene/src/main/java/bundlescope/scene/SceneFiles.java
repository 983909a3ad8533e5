package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonException;
import bundlescope.scene.json.JsonReader;
import bundlescope.scene.json.JsonWriter;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.json.SourceMap;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/// Opens and saves scenes.
public final class SceneFiles {
    private SceneFiles() {}

    /// Opens a scene file.
    ///
    /// @throws SceneException if the file cannot be read, is not JSON, or is not a scene of this version
    public static Scene read(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw SceneException.unreadable(Pointer.ROOT, "this is a folder, not a scene file");
            }
            if (Files.size(file) > SceneLimit.FILE_SIZE.value()) {
                throw SceneException.unreadable(Pointer.ROOT, SceneLimit.FILE_SIZE.refusal());
            }
            Json json = JsonReader.read(Files.newInputStream(file));
            try {
                return Scene.of(json);
            } catch (SceneException foreign) {
                throw foreign.locatedIn(sourceMap(file));
            }
        } catch (JsonException broken) {
            throw SceneException.of(broken);
        } catch (IOException e) {
            throw SceneException.unreadable(Pointer.ROOT, AtomicFile.explain(e));
        } catch (OutOfMemoryError _) {
            throw SceneException.unreadable(Pointer.ROOT, SceneLimit.heapRefusal());
        }
    }

    /// Where each value lies in the file. It reads the file again, and knows nothing if that is no longer possible.
    public static SourceMap sourceMap(Path file) {
        try {
            return Files.isRegularFile(file) ? SourceMap.of(Files.newInputStream(file)) : SourceMap.of("");
        } catch (IOException _) {
            return SourceMap.of("");
        }
    }

    /// Saves the scene, one step a line. If this fails or is cut short, the old file is left whole.
    public static void save(Scene scene, Path file) throws IOException {
        AtomicFile.write(file, out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            new JsonWriter(text, SceneLayout.INSTANCE, UnaryOperator.identity()).write(scene.json());
            text.append('\n').flush();
        });
    }
}
