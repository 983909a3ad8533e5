package bundlescope.ui.picture;

import bundlescope.scene.run.Picture;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/// A small picture in a frame of fixed size. What the picture leaves of the frame takes the colour of its corner.
public final class Thumbnail extends StackPane {
    /// Thumbnails keep this many pixels for each of the layout's, to be sharp on a dense screen.
    private static final int DENSITY = 2;

    private final ImageView image = new ImageView();

    public Thumbnail(double width, double height, Ikon placeholder) {
        getStyleClass().add("thumbnail");
        setMinSize(width, height);
        setMaxSize(width, height);
        image.setPreserveRatio(true);
        image.setFitWidth(width);
        image.setFitHeight(height);
        var corners = new Rectangle(width, height);
        corners.setArcWidth(12);
        corners.setArcHeight(12);
        setClip(corners);
        getChildren().addAll(new FontIcon(placeholder), image);
    }

    /// The picture at the size that a frame needs. Any thread may call this.
    public static Picture shrink(Picture picture, int frameWidth, int frameHeight) {
        double scale =
                DENSITY * Math.min((double) frameWidth / picture.width(), (double) frameHeight / picture.height());
        int width = (int) Math.max(1, picture.width() * scale);
        int height = (int) Math.max(1, picture.height() * scale);
        int[] pixels = new int[width * height];
        Resampler.fill(picture, scale, 0, 0, pixels, width, height);
        return new Picture(width, height, pixels);
    }

    public void show(Picture picture) {
        var pixels = new WritableImage(picture.width(), picture.height());
        pixels.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        picture.argb(),
                        0,
                        picture.width());
        image.setImage(pixels);
        setStyle("-fx-background-color: #%06x".formatted(picture.argb()[0] & 0xFFFFFF));
    }
}
