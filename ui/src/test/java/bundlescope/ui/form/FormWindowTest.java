package bundlescope.ui.form;

import static javafx.scene.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.insert.Offer;
import bundlescope.scene.edit.insert.Offers;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import bundlescope.ui.workspace.Source;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.NullAdapter;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class FormWindowTest extends WindowTest {
    @Override
    protected Adapter adapter() {
        return new NullAdapter();
    }

    /// Gives the focus to a control of the form, wherever that is scrolled to.
    private <T extends Node> T focus(String id, Class<T> type) {
        T control = lookup("#field" + id).queryAs(type);
        run(control::requestFocus);
        return control;
    }

    private void activate(String id) {
        focus(id, Node.class);
        push(SPACE);
    }

    private void enter(String id, String text) {
        focus(id, Node.class);
        push(SHORTCUT, A).write(text);
    }

    @Test
    void aStepsOwnErrorIsNotRepeatedByThoseThatFollowFromIt() {
        openSample("basics/triangle");
        open(sceneNow().replace(Pointer.parse("/setup/0/code"), Json.of("nonsense")));
        selectAt("/setup/0");

        awaitText("expected a declaration");

        assertThat(lookup(".form-problem").queryAll()).hasSize(1);
    }

    @Test
    void eachKindOfControlEditsItsValue() {
        openSample("basics/triangle");
        Scene first = sceneNow();
        selectAt("/setup/4");
        enter("-vertexCount", "widt");
        awaitText("unknown name widt");
        assertThat(jsonAt("/setup/4/vertexCount")).isEqualTo("3");
        write("h/2");
        awaitText("= 128");
        push(SHORTCUT, Z);
        assertThat(sceneNow()).isSameAs(first);

        selectAt("/setup/3");
        assertThat(get(focus("-pipeline", ComboBox.class)::getItems).toString()).isEqualTo("[orange]");

        selectAt("/frame/3");
        activate("-colorAttachments-0-loadOp--load");
        assertThat(jsonAt("/frame/3/colorAttachments/0/loadOp")).isEqualTo("\"load\"");
        push(DELETE);
        ColorPicker picker = focus("-colorAttachments-0-clearValue", ColorPicker.class);
        run(() -> {
            picker.setValue(Color.YELLOW);
            picker.fireEvent(new ActionEvent());
        });
        assertThat(jsonAt("/frame/3/colorAttachments/0/clearValue")).isEqualTo("[1, 1, 0, 1]");
        activate("-colorAttachments--add");
        assertThat(jsonAt("/frame/3/colorAttachments/1")).contains("storeOp");

        selectAt("/canvas");
        activate("-usage--COPY_DST");
        assertThat(jsonAt("/canvas/usage")).isEqualTo("\"COPY_DST | RENDER_ATTACHMENT\"");
        selectAt("/params");
        activate("--add");
        enter("-amount--key", "speed\n");
        assertThat(jsonAt("/params/speed/value")).isEqualTo("1");
        selectAt("/device");
        clickOn("#field-requiredLimits--add").write("maxBindG").push(ENTER);
        assertThat(jsonAt("/device/requiredLimits")).isEqualTo("{\"maxBindGroups\": 4}");
    }

    @Test
    void theTableEditsDataAndShowsWhatExpressionsComeTo() {
        open(Scene.parse("""
                {"bundlescope": 1, "setup": [
                {"call": "device.createBuffer", "id": "b", "size": 64, "usage": "COPY_DST"},
                {"call": "queue.writeBuffer", "buffer": "b", "bufferOffset": 0, "data": {"f32": [7, 8]}}]}"""));
        selectAt("/setup/1");
        clickOn("8").push(ENTER).write("width\n");
        awaitText("width = 256");
        activate("-data-f32--add");
        assertThat(jsonAt("/setup/1/data")).isEqualTo("{\"f32\": [7, \"width\", 0]}");
    }

    @Test
    void theFormOfEveryOfferIsMadeWithoutChangingTheScene() {
        for (Offer offer : Offers.at(Outline.of(Scene.EMPTY), Scene.FRAME.child(0))) {
            Edit edit = offer.insert();
            assertThat(get(() -> {
                        workspace.playback().holdNext(true);
                        workspace.document().open(edit.scene(), new Source.Untitled());
                        var model = new FormModel(workspace, edit.selection().getFirst(), () -> {});
                        model.setUnfolded(model.subject(), true);
                        return new StepForms(model, new Editors(_ -> {}))
                                .of(edit.scene().step(model.subject()).orElseThrow())
                                .rows();
                    }))
                    .as(offer.name())
                    .isNotEmpty();
            assertThat(sceneNow()).isSameAs(edit.scene());
        }
    }
}
