package bundlescope.ui.text;

import static javafx.scene.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.ui.WindowTest;
import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.picture.PictureModel;
import java.util.Collections;
import java.util.List;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TextWindowTest extends WindowTest {
    private static final List<Integer> YELLOW = List.of(255, 255, 0, 255);

    private Scene first;

    @BeforeEach
    void openTriangle() {
        openSample("basics/triangle");
        first = sceneNow();
    }

    private CodeArea area(String pane) {
        return lookup("#" + pane + "-editor .code-area").query();
    }

    /// Selects `part` of the first place where the text has `before` and then `part`.
    private void mark(CodeArea area, String before, String part) {
        run(() -> {
            int start = area.getText().indexOf(before + part) + before.length();
            area.requestFocus();
            area.selectRange(start, start + part.length());
        });
    }

    @Test
    void theJsonFollowsTheTreeAndTheTreeTheJson() {
        showPane("json");
        CodeArea area = area("json");
        selectAt("/frame/4");
        assertThat(get(() -> area.getText(area.getCurrentParagraph()))).contains("executeBundles");
        chooseMenuItem("Switch off");
        assertThat(get(() -> area.getText(area.getCurrentParagraph()))).contains("\"off\": true");
        chooseMenuItem("Undo");

        mark(area, "\"vertexCount\": ", "3");
        assertThat(selectedAt()).isEqualTo("/setup/4");
        write("x");
        awaitText("Old picture");
        awaitText("Line ");
        assertThat(lookup(".gutter .error-mark").queryAll()).hasSize(1);
        assertThat(sceneNow()).isSameAs(first);
        assertThat(get(() -> area.getStyleOfChar(area.getCaretPosition() - 1))).contains("marked-error");
        awaitPixel(128, 128, ORANGE);

        push(BACK_SPACE).write("0");
        awaitPixel(128, 128, BLACK);
        awaitText("(0)");
        push(SHORTCUT, Z);
        assertThat(sceneNow()).isSameAs(first);
        assertThat(get(() -> area.getText())).isEqualTo(first.text());

        push(SHORTCUT, F).write("submit");
        await("the match", () -> area.getSelectedText().equals("submit"));
        push(ESCAPE).push(SHORTCUT, K);
        awaitText("Insert into frame");
    }

    @Test
    void theShaderIsDrawnAsItIsTypedAndABrokenOneLeavesTheOldPicture() {
        showPane("shader");
        CodeArea area = area("shader");
        assertThat(get(() -> area.getStyleOfChar(area.getText().indexOf("fn")))).contains("syntax-keyword");
        mark(area, "", "0.4");
        write("q");
        awaitText("Old picture");
        await(
                "the error's span",
                () -> area.getStyleOfChar(area.getCaretPosition() - 1).contains("marked-error"));
        awaitSettled();
        assertThat(get(() -> PictureModel.of(workspace)
                        .shownProperty()
                        .get()
                        .picture()
                        .rgba(128, 128)))
                .isEqualTo(ORANGE);

        push(BACK_SPACE).write("1");
        awaitPixel(128, 128, YELLOW);
        assertThat(jsonAt("/setup/0/code")).doesNotContain("0.4");
        push(SHORTCUT, SLASH);
        assertThat(get(() -> area.getText(area.getCurrentParagraph()))).contains("// ");
        push(SHORTCUT, Z);
        assertThat(sceneNow()).isSameAs(first);
        assertThat(get(() -> area.getText())).contains("0.4");
    }

    @Test
    void aLongTextArrivesWholeAndStaysInStep() {
        Json marker = Json.parse("{\"call\": \"pass.insertDebugMarker\", \"markerLabel\": \"one of very many\"}");
        showPane("json");
        CodeEditor editor = lookup("#json-editor").query();
        CodeArea area = area("json");
        open(first.replace(Scene.FRAME, first.json().array("frame").spliced(4, 4, Collections.nCopies(4000, marker))));
        selectAt("/frame/3");
        chooseMenuItem("Rename id");
        write("renamed").push(ENTER);
        await("the new text", () -> area.getScene() != null && editor.text().contains("renamed.end"));
        assertThat(get(() -> area.getText())).isEqualTo(sceneNow().text());
        assertThat(get(() -> area.getText(area.getCurrentParagraph()))).contains("beginRenderPass");
    }
}
