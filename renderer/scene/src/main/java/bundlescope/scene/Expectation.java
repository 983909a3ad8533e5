package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.List;

/// A symptom or a wish that a scene records, which turns it into a test.
public sealed interface Expectation {
    /// The step that carries it, or the entry of `/expect/pixels`.
    Pointer at();

    /// The step raises an error of that type in some frame.
    record RaisesError(Pointer at, String type) implements Expectation {}

    /// The step gets a warning of that rule in some frame.
    record RaisesWarning(Pointer at, String rule) implements Expectation {}

    /// The step reads those bytes in some frame.
    record ReadsData(Pointer at, Json data) implements Expectation {}

    /// The last frame leaves that pixel in that colour.
    record ShowsPixel(Pointer at, int x, int y, List<Integer> rgba) implements Expectation {}
}
