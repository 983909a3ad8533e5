package bundlescope.debugger.step;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.resource.Channel;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.TexelReader;
import bundlescope.debugger.resource.Texels;
import bundlescope.scene.run.Picture;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// An attachment as it is after one event of a frame.
///
/// @param surfaces the attachments to choose from, with their names: those of the event's pass, or of the last
///     pass before it
/// @param image null if no pass has begun yet
public record StepView(
        int event, Map<Surface, String> surfaces, @Nullable Image image) {
    /// `picture` has the overlay on it, and `texels` the exact values.
    public record Image(Surface surface, Texels texels, Picture picture, List<Key> legend) {}

    /// What a colour of the overlay, as `0xRRGGBB`, stands for.
    public record Key(String meaning, int color) {}

    /// The attachment named `wanted` after an event. Where the pass has none of that name, its first is shown.
    public static StepView of(CapturedFrame frame, int index, @Nullable String wanted, Overlay overlay) {
        int inPass = index;
        while (inPass >= 0 && !(frame.events().get(inPass) instanceof Event.OfPass)) {
            inPass--;
        }
        if (inPass < 0) {
            return new StepView(index, Map.of(), null);
        }
        Map<Surface, String> names = new LinkedHashMap<>();
        for (Surface surface :
                Surface.of(((Event.OfPass) frame.events().get(inPass)).pass().targets())) {
            names.put(surface, surface.describe(frame.nameOf(surface.texture())));
        }
        Surface shown = names.keySet().stream()
                .filter(surface -> Objects.equals(names.get(surface), wanted))
                .findFirst()
                .orElse(names.keySet().iterator().next());
        frame.playTo(index);
        Texels texels = TexelReader.of(frame).read(shown);
        Picture picture = texels.picture(Channel.RGB);
        List<Key> legend = new Overlays(frame, inPass, picture).paint(inPass == index ? overlay : Overlay.NONE);
        return new StepView(index, names, new Image(shown, texels, picture, legend));
    }
}
