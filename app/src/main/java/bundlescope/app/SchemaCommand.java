package bundlescope.app;

import bundlescope.app.cli.Terminal;
import bundlescope.scene.schema.SceneSchema;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/// Prints the JSON Schema of scene files.
@Command(
        name = "schema",
        description = "Prints the JSON Schema of scene files, with which an editor completes and explains them.",
        footer = "  bundlescope schema > scene.schema.json     then put \"$schema\": \"scene.schema.json\" in a scene")
final class SchemaCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        Terminal.of(spec).out().println(SceneSchema.text());
    }
}
