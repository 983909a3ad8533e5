package bundlescope.ui.picture;

import bundlescope.scene.run.Picture;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SelectedPixel;
import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/// Shows a picture sharply, at the screen's own resolution. The wheel zooms, a drag pans, a click selects a pixel,
/// and a double click fits it again. With the focus, the arrow keys move the selected pixel, and `+`, `-`, `0` and
/// `1` zoom.
///
/// All geometry here is in the screen's pixels; only what is handed to JavaFX is divided by the window's render scale.
public final class PictureView extends Region {
    /// The room around a picture that is fitted.
    public static final double MARGIN = 10;

    private static final double[] ZOOMS = {1 / 16.0, 0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64};
    private static final double LEAST_MARKER = 9;
    /// A touchpad sends many small scrolls; this much of them is one step of zoom.
    private static final double SCROLL_PER_ZOOM = 30;

    private final ObjectProperty<@Nullable Picture> picture = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable SelectedPixel> selected = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<@Nullable SelectedPixel> hovered = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private final ObservableValue<Number> renderScale = sceneProperty()
            .flatMap(javafx.scene.Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private final ImageView image = Widgets.styled(new ImageView(), "pixels");
    private final Region marker = Widgets.styled(new Region(), "pixel-marker");
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private boolean fitted = true;
    /// Where the picture's top left corner lies in the view.
    private Point2D corner = Point2D.ZERO;
    private Point2D grip = Point2D.ZERO;
    private double scrolled;

    public PictureView() {
        getStyleClass().add("picture-view");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Picture");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(256, 256);
        image.setManaged(false);
        marker.setManaged(false);
        getChildren().addAll(image, marker);
        picture.subscribe(this::paint);
        selected.subscribe(this::placeMarker);
        renderScale.subscribe((_, _) -> paint());
        layoutBoundsProperty().subscribe((_, _) -> paint());

        setOnMousePressed(mouse -> {
            requestFocus();
            grip = onScreen(mouse.getX(), mouse.getY()).subtract(corner);
        });
        setOnMouseDragged(mouse -> {
            if (!mouse.isStillSincePress()) {
                corner = onScreen(mouse.getX(), mouse.getY()).subtract(grip);
                paint();
            }
        });
        setOnMouseMoved(mouse -> hovered.set(pixelAt(mouse)));
        setOnMouseExited(_ -> hovered.set(null));
        setOnMouseClicked(this::click);
        setOnScroll(this::scroll);
        setOnKeyPressed(this::press);
    }

    public ObjectProperty<@Nullable Picture> pictureProperty() {
        return picture;
    }

    public ObjectProperty<@Nullable SelectedPixel> selectedPixelProperty() {
        return selected;
    }

    public ReadOnlyObjectProperty<@Nullable SelectedPixel> hoveredPixelProperty() {
        return hovered.getReadOnlyProperty();
    }

    /// Screen pixels for each of the picture's.
    public ReadOnlyDoubleProperty zoomProperty() {
        return zoom.getReadOnlyProperty();
    }

    /// Shows the whole picture, now and whenever the view or the picture changes size.
    public void fit() {
        fitted = true;
        paint();
    }

    public void zoomIn() {
        zoomAbout(center(), nextZoom(true));
    }

    public void zoomOut() {
        zoomAbout(center(), nextZoom(false));
    }

    public void actualSize() {
        zoomAbout(center(), 1);
    }

    /// The middle of a pixel, in this node's coordinates.
    public Point2D locate(int x, int y) {
        return corner.add((x + 0.5) * zoom.get(), (y + 0.5) * zoom.get()).multiply(1 / density());
    }

    private double density() {
        return renderScale.getValue().doubleValue();
    }

    private Point2D onScreen(double x, double y) {
        return new Point2D(x, y).multiply(density());
    }

    private Point2D center() {
        SelectedPixel pixel = selected.get();
        return pixel != null && marker.isVisible()
                ? locate(pixel.x(), pixel.y()).multiply(density())
                : onScreen(getWidth() / 2, getHeight() / 2);
    }

    private double nextZoom(boolean larger) {
        double now = zoom.get();
        return larger
                ? Arrays.stream(ZOOMS).filter(step -> step > now).min().orElse(now)
                : Arrays.stream(ZOOMS).filter(step -> step < now).max().orElse(now);
    }

    private void zoomAbout(Point2D fixed, double next) {
        corner = fixed.subtract(fixed.subtract(corner).multiply(next / zoom.get()));
        fitted = false;
        zoom.set(next);
        paint();
    }

    private @Nullable SelectedPixel pixelAt(MouseEvent mouse) {
        Picture shown = picture.get();
        Point2D at = onScreen(mouse.getX(), mouse.getY()).subtract(corner).multiply(1 / zoom.get());
        int x = (int) Math.floor(at.getX());
        int y = (int) Math.floor(at.getY());
        return shown != null && shown.contains(x, y) ? new SelectedPixel(x, y) : null;
    }

    private void click(MouseEvent mouse) {
        if (mouse.getButton() != MouseButton.PRIMARY || !mouse.isStillSincePress()) {
            return;
        }
        if (mouse.getClickCount() == 2) {
            fit();
        } else {
            selected.set(pixelAt(mouse));
        }
    }

    private void scroll(ScrollEvent scroll) {
        scrolled += scroll.getDeltaY();
        if (Math.abs(scrolled) >= SCROLL_PER_ZOOM) {
            zoomAbout(onScreen(scroll.getX(), scroll.getY()), nextZoom(scrolled > 0));
            scrolled = 0;
        }
        scroll.consume();
    }

    private void press(KeyEvent key) {
        if (key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        int stride = key.isShiftDown() ? 10 : 1;
        switch (key.getCode()) {
            case LEFT -> moveSelection(-stride, 0);
            case RIGHT -> moveSelection(stride, 0);
            case UP -> moveSelection(0, -stride);
            case DOWN -> moveSelection(0, stride);
            case PLUS, ADD, EQUALS -> zoomIn();
            case MINUS, SUBTRACT -> zoomOut();
            case DIGIT0 -> fit();
            case DIGIT1 -> actualSize();
            case ESCAPE -> selected.set(null);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void moveSelection(int right, int down) {
        Picture shown = picture.get();
        if (shown == null) {
            return;
        }
        SelectedPixel from = selected.get();
        SelectedPixel to = from == null
                ? new SelectedPixel(shown.width() / 2, shown.height() / 2)
                : new SelectedPixel(
                        Math.clamp(from.x() + (long) right, 0, shown.width() - 1),
                        Math.clamp(from.y() + (long) down, 0, shown.height() - 1));
        selected.set(to);
        if (!marker.isVisible()) {
            corner = corner.add(center()).subtract(locate(to.x(), to.y()).multiply(density()));
            paint();
        }
    }

    private void paint() {
        Picture shown = picture.get();
        int viewWidth = (int) (getWidth() * density());
        int viewHeight = (int) (getHeight() * density());
        image.setVisible(shown != null && viewWidth > 0 && viewHeight > 0);
        if (shown != null && image.isVisible()) {
            if (fitted) {
                zoom.set(fittingZoom(shown, viewWidth, viewHeight));
            }
            int width = (int) Math.max(1, shown.width() * zoom.get());
            int height = (int) Math.max(1, shown.height() * zoom.get());
            corner =
                    new Point2D(confined(corner.getX(), width, viewWidth), confined(corner.getY(), height, viewHeight));
            upload(shown, Math.min(width, viewWidth), Math.min(height, viewHeight));
        }
        placeMarker();
    }

    private double fittingZoom(Picture shown, int viewWidth, int viewHeight) {
        double margins = 2 * MARGIN * density();
        double most = Math.min(
                Math.max(1, viewWidth - margins) / shown.width(), Math.max(1, viewHeight - margins) / shown.height());
        boolean nearlyWhole = most >= 1 && Math.floor(most) / most > 0.8;
        return nearlyWhole ? Math.floor(most) : most;
    }

    /// Centres a picture that fits, and keeps one that does not from leaving a gap.
    private static int confined(double start, int length, int room) {
        return length <= room ? (room - length) / 2 : Math.clamp(Math.round(start), room - length, 0);
    }

    private void upload(Picture shown, int width, int height) {
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            image.setImage(new WritableImage(buffer));
        }
        int left = (int) corner.getX();
        int top = (int) corner.getY();
        buffer.updateBuffer(pixels -> {
            int[] target = pixels.getBuffer().array();
            Resampler.fill(shown, zoom.get(), Math.max(0, -left), Math.max(0, -top), target, width, height);
            return null;
        });
        image.setFitWidth(width / density());
        image.setFitHeight(height / density());
        image.setX(Math.max(0, left) / density());
        image.setY(Math.max(0, top) / density());
    }

    private void placeMarker() {
        SelectedPixel pixel = selected.get();
        Picture shown = picture.get();
        if (pixel == null || shown == null || !shown.contains(pixel.x(), pixel.y())) {
            marker.setVisible(false);
            return;
        }
        Point2D middle = locate(pixel.x(), pixel.y());
        double side = Math.max(LEAST_MARKER, zoom.get() / density() + 4);
        marker.resizeRelocate(middle.getX() - side / 2, middle.getY() - side / 2, side, side);
        marker.setVisible(getLayoutBounds().contains(middle));
    }
}
