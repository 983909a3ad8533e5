package bundlescope.debugger.measure;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What a browser measured of one scene, drawn directly and from bundles.
///
/// @param userAgent the browser's own description; [#browser] is its short form
/// @param adapter the GPU as the browser names it, which may be empty
/// @param software whether that is a software rasterizer
/// @param isolated whether the page was cross-origin isolated, and so had the fine timer
public record BrowserFigures(
        String userAgent, String adapter, boolean software, boolean isolated, Variant direct, Variant bundled) {
    /// A browser's string also names those that it descends from, so the order matters.
    private static final List<String> PRODUCTS = List.of("Firefox", "Edg", "OPR", "Chrome", "Version");

    /// @param script the time in the page's JavaScript, calls of WebGPU included
    /// @param frame the time until the GPU had done the work, which includes the browser's other process
    public record Variant(Samples script, Samples frame) {}

    /// Microseconds for one frame, from each batch of frames, in rising order.
    public record Samples(List<Double> micros) {
        public Samples {
            if (micros.isEmpty()) {
                throw new IllegalArgumentException("the browser sent no times");
            }
            micros = micros.stream().sorted().toList();
        }

        public double median() {
            return quantile(0.5);
        }

        /// The sample below which that share of them lies: 0.25 and 0.75 give the spread.
        public double quantile(double share) {
            return micros.get((int) Math.round(share * (micros.size() - 1)));
        }
    }

    static BrowserFigures of(JsonObject sent) {
        return new BrowserFigures(
                sent.text("browser", ""),
                sent.text("adapter", ""),
                JsonBoolean.TRUE.equals(sent.get("software")),
                JsonBoolean.TRUE.equals(sent.get("isolated")),
                variant(sent.object("direct")),
                variant(sent.object("bundled")));
    }

    /// The browser's name and main version, such as `Chrome 156`.
    public String browser() {
        for (String product : PRODUCTS) {
            Matcher found = Pattern.compile(product + "/(\\d+)").matcher(userAgent);
            if (found.find()) {
                String name = switch (product) {
                    case "Edg" -> "Edge";
                    case "OPR" -> "Opera";
                    case "Version" -> "Safari";
                    default -> product;
                };
                return name + " " + found.group(1);
            }
        }
        return "Your browser";
    }

    private static Variant variant(JsonObject sent) {
        return new Variant(samples(sent.array("scriptMicros")), samples(sent.array("frameMicros")));
    }

    private static Samples samples(JsonArray sent) {
        return new Samples(sent.items().stream().map(BrowserFigures::number).toList());
    }

    private static double number(Json sent) {
        if (sent instanceof JsonNumber(double micros)) {
            return micros;
        }
        throw new IllegalArgumentException("the browser sent " + sent.kind() + " for a time");
    }
}
