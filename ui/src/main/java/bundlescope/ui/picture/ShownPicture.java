package bundlescope.ui.picture;

import bundlescope.scene.run.Picture;
import bundlescope.ui.workspace.SelectedPixel;
import java.util.function.Function;
import java.util.stream.Collectors;

/// A picture that stands in for the canvas, such as an attachment after one draw.
///
/// @param caption says what it is, in a few words over the picture
/// @param values the exact value of a pixel, as the readout shows it
public record ShownPicture(Picture picture, String caption, Function<SelectedPixel, String> values) {
    /// A picture whose pixels are their own exact values.
    public ShownPicture(Picture picture, String caption) {
        this(
                picture,
                caption,
                pixel -> "rgba "
                        + picture.rgba(pixel.x(), pixel.y()).stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(" ")));
    }
}
