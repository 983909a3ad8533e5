package bundlescope.ui.widgets;

import javafx.scene.control.Label;

/// A word or a count in a small coloured pill. It is hidden while its text is empty.
public final class Badge extends Label {
    public Badge(String text, Tone tone) {
        super(text);
        getStyleClass().add("badge");
        setMinWidth(USE_PREF_SIZE);
        Widgets.showWhen(this, textProperty().isNotEmpty());
        setTone(tone);
    }

    public void setTone(Tone tone) {
        tone.applyTo(this);
    }
}
