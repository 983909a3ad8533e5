package bundlescope.ui.code;

import bundlescope.ui.widgets.EmptyState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;

/// Shows a code area, and puts its owner's text into it without stalling the window.
///
/// A long change goes in a piece for each pulse. Meanwhile the area is out of the window, so that nobody types into
/// half a text and no line is laid out only to be replaced.
final class TextFeeder extends StackPane {
    private static final int CHARS_PER_PULSE = 60_000;

    private final CodeArea area;
    private final Node scroller;
    private final Consumer<TextPatch> apply;
    private final Deque<TextPatch> pieces = new ArrayDeque<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            feedPiece();
        }
    };

    /// @param apply makes one change in the area
    TextFeeder(CodeArea area, Consumer<TextPatch> apply) {
        this.area = area;
        this.apply = apply;
        scroller = new VirtualizedScrollPane<>(area);
        getChildren().add(scroller);
    }

    boolean isFeeding() {
        return !pieces.isEmpty();
    }

    /// Makes a change to the text as it will be once all earlier changes are in.
    void feed(TextPatch patch) {
        boolean wasFeeding = isFeeding();
        pieces.addAll(patch.inPieces(CHARS_PER_PULSE));
        if (pieces.size() == 1) {
            apply.accept(pieces.remove());
        } else if (!wasFeeding) {
            if (area.isFocused()) {
                requestFocus();
            }
            getChildren().set(0, new EmptyState(Feather.FILE_TEXT, "Writing the text…", ""));
            timer.start();
        }
    }

    void whenFed(Runnable action) {
        if (isFeeding()) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    private void feedPiece() {
        apply.accept(pieces.remove());
        if (!isFeeding()) {
            timer.stop();
            getChildren().set(0, scroller);
            if (isFocused()) {
                area.requestFocus();
            }
            List<Runnable> due = List.copyOf(waiting);
            waiting.clear();
            due.forEach(Runnable::run);
        }
    }
}
