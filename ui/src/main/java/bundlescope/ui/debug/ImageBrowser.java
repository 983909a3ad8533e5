package bundlescope.ui.debug;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.resource.Channel;
import bundlescope.debugger.resource.Contents;
import bundlescope.debugger.resource.Surface;
import bundlescope.ui.picture.PictureView;
import bundlescope.ui.widgets.Segmented;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.webgpu.type.TextureAspect;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory.IntegerSpinnerValueFactory;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/// A texture, by mip level, layer, aspect and channel.
final class ImageBrowser extends BorderPane {
    private final Consumer<Surface> chooser;
    private final PictureView view = new PictureView();
    private final IntegerSpinnerValueFactory mip = new IntegerSpinnerValueFactory(0, 0);
    private final IntegerSpinnerValueFactory layer = new IntegerSpinnerValueFactory(0, 0);
    private final ObjectProperty<Channel> channel = new SimpleObjectProperty<>(Channel.RGB);
    private final ObjectProperty<TextureAspect> aspect = new SimpleObjectProperty<>(TextureAspect.DEPTH_ONLY);
    private final ObjectProperty<Contents.@Nullable Image> shown = new SimpleObjectProperty<>();
    private final Label readout = Widgets.label("", "mono", "small", "image-readout");
    private boolean isFollowing;

    ImageBrowser(Consumer<Surface> chooser) {
        this.chooser = chooser;
        var channels = new Segmented<>(
                channel,
                List.of(Channel.values()),
                one -> one == Channel.RGB ? "RGB" : one.name().substring(0, 1),
                one -> one == Channel.RGB ? "The colour" : "Only " + one.name().toLowerCase(Locale.ROOT));
        var aspects = new Segmented<>(
                aspect,
                List.of(TextureAspect.DEPTH_ONLY, TextureAspect.STENCIL_ONLY),
                one -> one == TextureAspect.DEPTH_ONLY ? "Depth" : "Stencil",
                one -> "Show " + one.idlName());
        setTop(Widgets.styled(
                new FlowPane(
                        Widgets.showWhen(
                                channels, when(surface -> surface.format().components() > 1)),
                        Widgets.showWhen(
                                aspects, when(surface -> surface.aspects().size() > 1)),
                        Widgets.showWhen(
                                number("mip", "The mip level", mip),
                                when(surface -> surface.texture().mipLevelCount() > 1)),
                        Widgets.showWhen(
                                number("layer", "The array layer, or the depth slice", layer),
                                when(surface -> surface.layers() > 1))),
                "image-choices"));
        view.setMinSize(0, 0);
        setCenter(view);
        setBottom(readout);
        Stream.of(mip.valueProperty(), layer.valueProperty(), aspect)
                .forEach(property -> property.subscribe((_, _) -> choose()));
        Stream.of(channel, shown).forEach(property -> property.subscribe((_, _) -> paint()));
        Stream.of(view.hoveredPixelProperty(), view.selectedPixelProperty(), shown)
                .forEach(property -> property.subscribe((_, _) -> describe()));
    }

    ImageBrowser showing(Contents.Image image) {
        Surface surface = image.surface();
        isFollowing = true;
        mip.setMax(surface.texture().mipLevelCount() - 1);
        mip.setValue(surface.mip());
        layer.setMax(surface.layers() - 1);
        layer.setValue(surface.layer());
        if (surface.aspects().size() > 1) {
            aspect.set(surface.aspect());
        }
        isFollowing = false;
        shown.set(image);
        return this;
    }

    private ObservableValue<Boolean> when(Predicate<Surface> test) {
        return shown.map(image -> image != null && test.test(image.surface())).orElse(false);
    }

    private static Node number(String name, String help, IntegerSpinnerValueFactory values) {
        return Widgets.styled(
                new HBox(
                        Widgets.label(name, "muted", "small"),
                        Widgets.styled(Widgets.describe(new Spinner<>(values), help), "step-number")),
                "step-row");
    }

    private void choose() {
        Contents.Image image = shown.get();
        if (!isFollowing && image != null) {
            Surface old = image.surface();
            int layers = (int) old.texture().levelSize(mip.getValue()).depthOrArrayLayers();
            chooser.accept(new Surface(
                    old.texture(),
                    mip.getValue(),
                    Math.min(layer.getValue(), layers - 1),
                    old.aspects().size() > 1 ? aspect.get() : old.aspect()));
        }
    }

    private void paint() {
        Contents.Image image = requireNonNull(shown.get());
        view.pictureProperty()
                .set(image.texels().picture(image.surface().format().components() > 1 ? channel.get() : Channel.RGB));
    }

    private void describe() {
        Contents.Image image = shown.get();
        if (image == null) {
            return;
        }
        Surface surface = image.surface();
        SelectedPixel pixel = Optional.ofNullable(view.hoveredPixelProperty().get())
                .orElse(view.selectedPixelProperty().get());
        readout.setText(
                pixel != null && surface.contains(pixel.x(), pixel.y())
                        ? pixel.x() + ", " + pixel.y() + "  " + image.texels().describe(pixel.x(), pixel.y())
                        : surface.width() + "×" + surface.height() + " "
                                + surface.format().idlName());
    }
}
