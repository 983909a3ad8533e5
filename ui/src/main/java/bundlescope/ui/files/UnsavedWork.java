package bundlescope.ui.files;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.json.JsonObject;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Source;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// A document as it stood when it was last put by for recovery.
record UnsavedWork(Scene scene, Source source, Document.@Nullable BrokenText brokenText) {
    /// The key under which the rest rides in the scene's own file, so that one atomic write keeps them together.
    private static final String KEY = "bundlescopeRecovery";

    static UnsavedWork of(Document document) {
        return new UnsavedWork(
                document.scene(),
                document.source(),
                document.brokenTextProperty().get());
    }

    /// @throws SceneException if the file is no scene
    static UnsavedWork read(Path file) {
        JsonObject json = SceneFiles.read(file).json();
        JsonObject rest = json.object(KEY);
        Source source = rest.has("file")
                ? new Source.File(Path.of(rest.text("file", "")))
                : rest.has("sample") ? new Source.Sample(rest.text("sample", "")) : new Source.Untitled();
        var broken = rest.has("text") ? new Document.BrokenText(rest.text("text", ""), rest.text("reason", "")) : null;
        return new UnsavedWork(new Scene(json.without(KEY)), source, broken);
    }

    void write(Path file) throws IOException {
        JsonObject rest = switch (source) {
            case Source.File(Path path) -> JsonObject.EMPTY.with("file", path.toString());
            case Source.Sample(String name) -> JsonObject.EMPTY.with("sample", name);
            case Source.Untitled _ -> JsonObject.EMPTY;
        };
        if (brokenText != null) {
            rest = rest.with("text", brokenText.text()).with("reason", brokenText.reason());
        }
        SceneFiles.save(new Scene(scene.json().with(KEY, rest)), file);
    }
}
