package bundlescope.ui.palette;

import bundlescope.scene.edit.insert.Offer;
import bundlescope.ui.editing.CallIcon;
import bundlescope.ui.editing.CallIcons;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// Draws an offer: its name and the part of the API that it belongs to, above its help or the reason why it will fail.
final class OfferCell extends ListCell<Offer> {
    private static final PseudoClass CALL = PseudoClass.getPseudoClass("call");
    private static final PseudoClass CAUTION = PseudoClass.getPseudoClass("caution");
    private static final CallIcons.Look READY_MADE = new CallIcons.Look(Feather.ZAP, "icon-work");

    private final CallIcon icon = new CallIcon();
    private final Label name = Widgets.label("", "offer-name");
    private final Label heading = Widgets.label("", "offer-heading");
    private final Label help = Widgets.label("", "offer-help");
    private final HBox line;

    OfferCell() {
        var texts = new VBox(new HBox(name, Widgets.spacer(), heading), help);
        HBox.setHgrow(texts, Priority.ALWAYS);
        line = Widgets.styled(new HBox(Widgets.styled(new StackPane(icon.node()), "offer-icon"), texts), "offer");
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Offer offer, boolean empty) {
        super.updateItem(offer, empty);
        if (offer == null || empty) {
            setGraphic(null);
            setAccessibleText(null);
            return;
        }
        String caution = offer.caution();
        icon.show(offer.kind() == Offer.Kind.READY_MADE ? READY_MADE : CallIcons.of(offer.name()));
        name.setText(offer.name());
        boolean continues = getIndex() > 0
                && getListView().getItems().get(getIndex() - 1).heading().equals(offer.heading());
        heading.setText(continues ? "" : offer.heading());
        help.setText(caution == null ? offer.help() : caution);
        help.setGraphic(caution == null ? null : Tone.WARNING.icon());
        pseudoClassStateChanged(CALL, offer.kind() != Offer.Kind.READY_MADE);
        pseudoClassStateChanged(CAUTION, caution != null);
        setAccessibleText(offer.name() + ". " + help.getText());
        setGraphic(line);
    }
}
