package bundlescope.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.TestScenes;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private static final String TEXTURE = "{'call': 'device.createTexture', 'id': 'x'}";
    private static final String BUFFER = "{'call': 'device.createBuffer', 'id': 'x'}";
    private static final String USE = "{'call': 'x.destroy'}";

    private static List<String> openAt(Outline outline, String place) {
        return outline.openAt(Pointer.parse(place)).stream().map(Definition::id).toList();
    }

    @Test
    void encodersAreOpenFromTheirBeginningToTheirEnd() {
        Outline outline = Outline.of(Sketch.withPass(Sketch.DRAW));
        assertThat(openAt(outline, "/setup/2")).isEmpty();
        assertThat(openAt(outline, "/setup/5")).containsExactly("r");
        assertThat(openAt(outline, "/setup/6")).isEmpty();
        assertThat(openAt(outline, "/frame/4")).containsExactly("pass", "e");
        assertThat(openAt(outline, "/frame/5")).containsExactly("e");
    }

    @Test
    void anIdHasTheTypeOfItsNearestDefinitionThatIsOn() {
        String off = "{'call': 'device.createSampler', 'id': 'x', 'off': true}";
        Outline outline = Outline.of(TestScenes.setup(BUFFER, USE, TEXTURE, off, USE));
        assertThat(outline.typeOf("x", Pointer.parse("/setup/0"))).isEmpty();
        assertThat(outline.typeOf("x", Pointer.parse("/setup/1"))).contains(ObjectType.BUFFER);
        assertThat(outline.typeOf("x", Pointer.parse("/setup/4"))).contains(ObjectType.TEXTURE);
        assertThat(outline.visibleAt(Pointer.parse("/setup/4"), Set.of(ObjectType.BUFFER)))
                .isEmpty();
    }

    @Test
    void anElseDoesNotSeeWhatItsIfMakes() {
        Outline outline =
                Outline.of(TestScenes.setup(BUFFER, "{'if': 1, 'do': [" + TEXTURE + "], 'else': [" + USE + "]}"));
        assertThat(outline.typeOf("x", Pointer.parse("/setup/1/else/0"))).contains(ObjectType.BUFFER);
    }

    @Test
    void aLaterDefinitionComesRoundInTheNextFrameOrTurn() {
        Outline frames = Outline.of(
                TestScenes.of("'setup': [" + BUFFER + "], 'frame': [" + USE + "," + BUFFER + "," + USE + "]"));
        assertThat(frames.candidates("x", Pointer.parse("/frame/0"))).hasSize(2);
        assertThat(frames.candidates("x", Pointer.parse("/frame/2"))).hasSize(1);

        Outline turns = Outline.of(TestScenes.setup(BUFFER, "{'repeat': 2, 'do': [" + USE + "," + BUFFER + "]}"));
        assertThat(turns.candidates("x", Pointer.parse("/setup/1/do/0"))).hasSize(2);
    }
}
