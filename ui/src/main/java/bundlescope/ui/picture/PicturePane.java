package bundlescope.ui.picture;

import bundlescope.scene.run.Picture;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.BooleanBinding;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/// The Picture pane: the picture with its tools above it and the params' sliders below.
public final class PicturePane extends BorderPane {
    private final Shell shell;
    private final PictureModel model;
    private final PictureView view = new PictureView();
    private final HBox tools = Widgets.styled(new HBox(), "picture-tools");
    private final VBox bars = new VBox();

    private PicturePane(Shell shell) {
        this.shell = shell;
        Workspace workspace = shell.workspace();
        model = PictureModel.of(workspace);
        view.setId("picture");
        view.pictureProperty()
                .bind(model.shownProperty().map(it -> Objects.requireNonNull(it).picture()));
        view.selectedPixelProperty().bindBidirectional(workspace.selection().pixelProperty());
        workspace.document().openingsProperty().subscribe((_, _) -> view.fit());

        var stage = new StackPane(view, new PicturePlaceholder(workspace, model), caption(), readout(), staleBanner());
        stage.setMinSize(0, 0);
        setCenter(stage);
        setBottom(new VBox(bars, new ParamSliders(workspace.playback().params())));
    }

    public static void install(Shell shell) {
        PicturePane pane = of(shell);
        shell.addStylesheet(PicturePane.class, "picture.css");
        DockedPane docked = shell.addPane(Side.CENTER, "picture", "Picture", () -> pane);
        docked.setHelp("The canvas as the scene draws it");
        pane.addOwnTools();
    }

    public static PicturePane of(Shell shell) {
        return shell.workspace().shared(PicturePane.class, _ -> new PicturePane(shell));
    }

    /// The left part of the toolbar, for other features' controls.
    public List<Node> tools() {
        return tools.getChildren();
    }

    /// Rows between the picture and the sliders, for other features' controls.
    public List<Node> bars() {
        return bars.getChildren();
    }

    public PictureView view() {
        return view;
    }

    private void addOwnTools() {
        var none = view.pictureProperty().isNull();
        var in = new Action("Zoom in", view::zoomIn)
                .icon(Feather.ZOOM_IN)
                .shortcut("Shortcut+Equals")
                .disabledWhen(none);
        var out = new Action("Zoom out", view::zoomOut)
                .icon(Feather.ZOOM_OUT)
                .shortcut("Shortcut+Minus")
                .disabledWhen(none);
        var fit = new Action("Fit the picture", view::fit)
                .icon(Feather.MAXIMIZE)
                .shortcut("Shortcut+0")
                .disabledWhen(none);
        var actual = new Action("Actual size", view::actualSize).disabledWhen(none);
        var save = new Action("Save picture as PNG…", this::savePng)
                .icon(Feather.CAMERA)
                .disabledWhen(none);
        shell.addActions(MenuName.VIEW, in, out, fit, actual);
        shell.addActions(MenuName.FILE, save);
        var zoom = Widgets.label("", "muted", "small", "zoom");
        zoom.textProperty().bind(view.zoomProperty().map(scale -> Math.round(scale.doubleValue() * 100) + "%"));
        var own = Widgets.styled(new HBox(out.button(), zoom, in.button(), fit.button(), save.button()), "transport");
        setTop(Widgets.toolbar(tools, Widgets.spacer(), own));
    }

    private void savePng() {
        Picture picture = Objects.requireNonNull(view.pictureProperty().get());
        shell.saveAs("the picture", "PNG pictures", ".png", picture::savePng);
    }

    private Node caption() {
        var caption = chip(Pos.TOP_LEFT);
        caption.textProperty()
                .bind(model.shownProperty()
                        .map(it -> Objects.requireNonNull(it).caption())
                        .orElse(""));
        return caption;
    }

    /// The value of the pixel under the mouse, or else of the selected one.
    private Node readout() {
        var readout = Widgets.styled(chip(Pos.BOTTOM_LEFT), "mono");
        readout.setId("pixel-readout");
        var swatch = Widgets.styled(new Rectangle(10, 10), "swatch");
        readout.setGraphic(swatch);
        Runnable update = () -> {
            SelectedPixel hovered = view.hoveredPixelProperty().get();
            SelectedPixel selected = view.selectedPixelProperty().get();
            SelectedPixel pixel = hovered != null ? hovered : selected;
            ShownPicture shown = model.shownProperty().get();
            if (shown == null || pixel == null || !shown.picture().contains(pixel.x(), pixel.y())) {
                readout.setText("");
                return;
            }
            List<Integer> rgba = shown.picture().rgba(pixel.x(), pixel.y());
            swatch.setFill(Color.rgb(rgba.get(0), rgba.get(1), rgba.get(2)));
            readout.setText(pixel.x() + ", " + pixel.y() + "  " + shown.values().apply(pixel));
        };
        view.hoveredPixelProperty().subscribe(update);
        view.selectedPixelProperty().subscribe(update);
        model.shownProperty().subscribe(update);
        return readout;
    }

    private static Label chip(Pos corner) {
        var chip = Widgets.label("", "picture-chip");
        chip.setMouseTransparent(true);
        chip.visibleProperty().bind(chip.textProperty().isNotEmpty());
        StackPane.setAlignment(chip, corner);
        StackPane.setMargin(chip, new Insets(8));
        return chip;
    }

    private Node staleBanner() {
        var reason = Widgets.label("");
        reason.setWrapText(true);
        reason.setMaxHeight(52);
        reason.textProperty().bind(model.staleReasonProperty());
        var banner = Widgets.styled(new HBox(new Badge("Old picture", Tone.WARNING), reason), "stale-banner");
        banner.setMaxHeight(USE_PREF_SIZE);
        StackPane.setAlignment(banner, Pos.TOP_CENTER);
        BooleanBinding stale = model.staleReasonProperty()
                .isNotEmpty()
                .and(view.pictureProperty().isNotNull());
        banner.visibleProperty().bind(stale);
        banner.visibleProperty()
                .subscribe(now -> view.pseudoClassStateChanged(PseudoClass.getPseudoClass("stale"), now));
        return banner;
    }
}
