package bundlescope.ui.repro;

import bundlescope.debugger.repro.Symptom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The pixels that the user typed, as `128, 128; 10, 20`, with their present colours.
///
/// @param complaint what is wrong with the text; empty if nothing
record PixelList(List<Symptom.OfPixel> pixels, String complaint) {
    private static final Pattern PIXEL = Pattern.compile("(\\d{1,6})\\s*[,\\s]\\s*(\\d{1,6})");

    static PixelList parse(String text, BiFunction<Integer, Integer, Optional<Symptom.OfPixel>> picture) {
        List<Symptom.OfPixel> pixels = new ArrayList<>();
        for (String entry : Pattern.compile(";")
                .splitAsStream(text)
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList()) {
            Matcher place = PIXEL.matcher(entry);
            if (!place.matches()) {
                return new PixelList(List.of(), "Write each pixel as x, y, with a semicolon between two.");
            }
            Optional<Symptom.OfPixel> pixel =
                    picture.apply(Integer.valueOf(place.group(1)), Integer.valueOf(place.group(2)));
            if (pixel.isEmpty()) {
                return new PixelList(List.of(), "The picture has no pixel " + entry + ".");
            }
            pixels.add(pixel.get());
        }
        return new PixelList(List.copyOf(pixels), "");
    }
}
