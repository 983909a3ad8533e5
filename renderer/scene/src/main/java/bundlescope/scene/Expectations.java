package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;

/// Collects the `expect` members of a scene.
final class Expectations {
    private static final Pointer PIXELS = Pointer.parse("/expect/pixels");

    private Expectations() {}

    static List<Expectation> of(Scene scene) {
        List<Expectation> found = new ArrayList<>();
        scene.activeCalls().forEach(call -> {
            JsonObject expect = call.json().object("expect");
            if (expect.get("error") instanceof JsonString(String type)) {
                found.add(new Expectation.RaisesError(call.at(), type));
            }
            if (expect.get("warning") instanceof JsonString(String rule)) {
                found.add(new Expectation.RaisesWarning(call.at(), rule));
            }
            Json data = expect.get("data");
            if (data != null) {
                found.add(new Expectation.ReadsData(call.at(), data));
            }
        });
        JsonArray pixels = scene.json().object("expect").array("pixels");
        for (int i = 0; i < pixels.size(); i++) {
            if (pixels.get(i) instanceof JsonObject pixel) {
                List<Integer> rgba = pixel.array("rgba").items().stream()
                        .map(channel -> channel instanceof JsonNumber(double value) ? (int) value : 0)
                        .toList();
                int x = (int) pixel.number("x", 0);
                int y = (int) pixel.number("y", 0);
                found.add(new Expectation.ShowsPixel(PIXELS.child(i), x, y, rgba));
            }
        }
        return found;
    }
}
