package bundlescope.ui.frame;

import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Notice;
import bundlescope.ui.workspace.Notices;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Shows the workspace's notices in the window's corner. Good news leaves by itself; the rest waits to be dismissed.
final class Toasts extends VBox {
    private static final javafx.util.Duration STAY = javafx.util.Duration.seconds(6);

    private final Notices notices;

    Toasts(Notices notices) {
        this.notices = notices;
        getStyleClass().add("toasts");
        setPickOnBounds(false);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        notices.list().subscribe(this::refresh);
    }

    private void refresh() {
        getChildren().removeIf(toast -> !notices.list().contains((Notice) toast.getUserData()));
        for (Notice notice : notices.list()) {
            if (getChildren().stream().noneMatch(toast -> notice.equals(toast.getUserData()))) {
                getChildren().add(toast(notice));
            }
        }
    }

    private Node toast(Notice notice) {
        var body = Widgets.styled(new VBox(Widgets.wrapped(notice.title(), "strong")), "toast-body");
        HBox.setHgrow(body, Priority.ALWAYS);
        if (!notice.detail().isEmpty()) {
            var detail = Widgets.label(notice.detail(), "muted");
            detail.setWrapText(true);
            detail.setMaxHeight(160);
            body.getChildren().add(detail);
        }
        if (!notice.offers().isEmpty()) {
            var offers = Widgets.styled(new HBox(), "toast-choices");
            for (Notice.Offer offer : notice.offers()) {
                offers.getChildren().add(Widgets.button(offer.text(), offer.text(), () -> {
                    notices.dismiss(notice);
                    offer.action().run();
                }));
            }
            body.getChildren().add(offers);
        }
        var close = new IconButton(Feather.X, "Dismiss", () -> notices.dismiss(notice));
        var toast = Widgets.styled(new HBox(notice.tone().icon(), body, close), "toast");
        toast.setUserData(notice);
        if (notice.passing()) {
            var stay = new PauseTransition(STAY);
            stay.setOnFinished(_ -> notices.dismiss(notice));
            stay.play();
        }
        return toast;
    }
}
