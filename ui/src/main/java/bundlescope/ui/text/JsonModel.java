package bundlescope.ui.text;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneText;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Sharing;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.json.SourceMap;
import bundlescope.scene.json.Span;
import bundlescope.ui.code.TextMark;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Mark;
import bundlescope.ui.workspace.Notice;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/// Keeps a text and the document the same, whichever of them changes.
///
/// Typing that parses becomes an edit, and the text stays as the user laid it out. Typing that does not parse leaves
/// the scene alone and is handed to the document as broken text. Any other edit writes the text afresh, once someone
/// can see it.
final class JsonModel {
    private static final int LARGE_TEXT = 200_000;
    private static final int MOST_MARKS = 500;

    /// The editor, as its model sees it.
    interface View {
        void show(String text);

        void setMarks(List<TextMark> marks);

        void reveal(int offset);

        /// The typing so far has become an edit of the document.
        void accepted();
    }

    private record Written(SceneText source, SourceMap map) {}

    private record Read(@Nullable Scene scene, @Nullable SceneException fault, SourceMap map) {}

    private final Workspace workspace;
    private final Document document;
    private final ObservableValue<Boolean> showing;
    private final View view;
    private final Worker worker = new Worker();
    private SceneText source = SceneText.of(Scene.EMPTY);
    private SourceMap map = SourceMap.of("");
    private String text = "";
    private @Nullable SceneException fault;
    private boolean stale = true;
    private boolean ownChange;

    JsonModel(Workspace workspace, ObservableValue<Boolean> showing, View view) {
        this.workspace = workspace;
        document = workspace.document();
        this.showing = showing;
        this.view = view;
        document.sceneProperty().subscribe(this::followScene);
        document.brokenTextProperty().subscribe(this::followBrokenText);
        showing.subscribe(_ -> writeIfNeeded());
        workspace.marks().list().subscribe(this::mark);
        workspace.selection().stepProperty().subscribe((_, _) -> revealSelection());
    }

    void typed(String newText) {
        text = newText;
        SceneText placeholders = source;
        Scene before = document.scene();
        worker.compute(newText.length() > LARGE_TEXT, () -> read(newText, placeholders, before), this::take);
    }

    /// Selects the step or setting whose text is at the caret.
    void caretMoved(int offset) {
        if (fault == null && !stale) {
            Pointer at = map.pointerAt(offset);
            Pointer wanted = Step.enclosing(at).orElse(at.prefix(1));
            if (!at.isRoot()
                    && workspace.selection().pointer().filter(wanted::equals).isEmpty()) {
                own(() -> workspace.selection().select(wanted));
            }
        }
    }

    private static Read read(String text, SceneText placeholders, Scene before) {
        SourceMap map = SourceMap.of(text);
        try {
            return new Read(Sharing.share(before, placeholders.parse(text)), null, map);
        } catch (SceneException broken) {
            return new Read(null, broken, map);
        }
    }

    private void take(Read read) {
        map = read.map();
        fault = read.fault();
        own(() -> {
            Scene scene = read.scene();
            SceneException broken = read.fault();
            if (scene != null) {
                document.edit("Edit JSON", this, _ -> scene);
                view.accepted();
            } else if (broken != null) {
                document.brokenTextProperty()
                        .set(new Document.BrokenText(text, "The JSON is broken: " + broken.getMessage()));
            }
        });
        mark();
    }

    private void followScene() {
        if (!ownChange) {
            worker.cancel();
            keepBrokenText();
            stale = true;
            write();
        }
    }

    /// Typing that never became a scene is about to be written over, so the user gets a way back to it.
    private void keepBrokenText() {
        if (fault != null) {
            fault = null;
            String unfinished = text;
            workspace
                    .notices()
                    .post(
                            Tone.WARNING,
                            "Unfinished JSON was replaced",
                            "The scene changed while the text was broken.",
                            new Notice.Offer("Copy that text", () -> Widgets.copyToClipboard(unfinished)));
        }
    }

    /// Broken text that this editor did not report was recovered from an earlier run.
    private void followBrokenText(Document.@Nullable BrokenText broken) {
        if (ownChange) {
            return;
        }
        if (broken != null) {
            source = SceneText.of(document.scene());
            stale = false;
            view.show(broken.text());
            typed(broken.text());
        } else if (fault != null) {
            followScene();
        }
    }

    private void writeIfNeeded() {
        if (stale) {
            write();
        }
    }

    private void write() {
        if (!showing.getValue()) {
            return;
        }
        Scene scene = document.scene();
        worker.compute(
                Editing.of(workspace).isLarge() || text.length() > LARGE_TEXT,
                () -> {
                    SceneText written = SceneText.of(scene);
                    return new Written(written, SourceMap.of(written.text()));
                },
                written -> {
                    source = written.source();
                    map = written.map();
                    text = source.text();
                    stale = false;
                    view.show(text);
                    mark();
                    revealSelection();
                });
    }

    private void revealSelection() {
        if (!ownChange && !stale && fault == null) {
            workspace
                    .selection()
                    .pointer()
                    .filter(at -> document.scene().get(at) != null)
                    .ifPresent(at -> view.reveal(map.spanOf(at).start()));
        }
    }

    private void mark() {
        if (stale) {
            return;
        }
        var marks = new ArrayList<TextMark>();
        SceneException broken = fault;
        if (broken != null) {
            Span span = broken.span().orElseGet(() -> map.spanOf(broken.at()));
            int start = Math.clamp(span.start(), 0, Math.max(0, text.length() - 1));
            marks.add(new TextMark(start, lineEnd(start, span.end()), true, broken.reason()));
        } else {
            for (Mark mark : workspace.marks().list().stream().limit(MOST_MARKS).toList()) {
                marks.add(markAt(mark.at(), mark, mark.message()));
                Optional.of(mark.cause())
                        .filter(cause -> !cause.equals(mark.at()))
                        .ifPresent(cause -> marks.add(markAt(cause, mark, "The cause: " + mark.message())));
            }
        }
        view.setMarks(marks);
    }

    /// Marks a step at its call, and any other value as a whole, up to the end of its line.
    private TextMark markAt(Pointer at, Mark mark, String message) {
        Span span = map.spanOf(Step.isStep(at) ? at.child("call") : at);
        return new TextMark(span.start(), lineEnd(span.start(), span.end()), mark.tone() == Tone.DANGER, message);
    }

    private int lineEnd(int start, int end) {
        int lineBreak = text.indexOf('\n', start);
        return lineBreak < 0 ? end : Math.min(end, lineBreak);
    }

    private void own(Runnable change) {
        ownChange = true;
        try {
            change.run();
        } finally {
            ownChange = false;
        }
    }
}
