package bundlescope.debugger.edit;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.insert.Offer;
import bundlescope.scene.edit.insert.Offers;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OffersTest {
    /// Calls that only undo another, or whose whole point is to break what comes after.
    private static final Set<String> NEVER_ALONE =
            Set.of("popDebugGroup", "popErrorScope", "endOcclusionQuery", "destroy", "resize");

    private static Scene sample(String name) {
        return name.equals("empty")
                ? Scene.EMPTY
                : Samples.named(name).orElseThrow().scene();
    }

    private static List<Offer> offers(Scene scene, String place) {
        return Offers.at(Outline.of(scene), Pointer.parse(place));
    }

    private static Offer named(List<Offer> offers, String name) {
        return offers.stream()
                .filter(offer -> offer.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "empty, /setup/0",
        "empty, /frame/0",
        "basics/triangle, /setup/3",
        "basics/triangle, /setup/7",
        "basics/triangle, /frame/0",
        "basics/triangle, /frame/3",
        "basics/triangle, /frame/4",
        "basics/triangle, /frame/8",
        "basics/multisample-read-only-depth, /frame/7",
        "basics/inherited-state, /frame/4"
    })
    void everyOfferWorksAsItIsInserted(String name, String place) {
        var softly = new SoftAssertions();
        for (Offer offer : offers(sample(name), place)) {
            Edit edit = offer.insert();
            Report report = Check.in(Mode.REPLAY).withoutPicture().run(edit.scene(), new NullAdapter());
            softly.assertThat(report.trouble()).as(offer.name()).isNull();
            softly.assertThat(report.warnings()).as(offer.name()).isEmpty();
            if (offer.caution() != null) {
                softly.assertThat(report.errors())
                        .as(offer.name())
                        .anyMatch(error -> error.type().equals("TypeError"));
            } else if (!NEVER_ALONE.contains(offer.name())) {
                softly.assertThat(report.errors())
                        .as(offer.name())
                        .extracting(error -> error.message())
                        .isEmpty();
            }
            if (offer.kind() == Offer.Kind.CALL) {
                softly.assertThat(
                                edit.scene().step(edit.selection().getFirst()).map(step -> ((Step.Call) step).method()))
                        .contains(offer.name());
            }
        }
        softly.assertAll();
    }

    @Test
    void everyCallOfTheCatalogueIsOfferedButThoseThatComeWithAnother() {
        assertThat(Stream.concat(offers(Scene.EMPTY, "/setup/0").stream().map(Offer::name), Stream.of("end", "finish")))
                .containsAll(Catalogue.methods().stream().map(Method::name).toList());
    }

    @Test
    void aReceiverThatIsNamedIsTheOneCalled() {
        Edit edit = named(offers(sample("basics/triangle"), "/frame/8"), "destroy")
                .insertion()
                .apply("screen");
        assertThat(edit.scene().get(edit.selection().getFirst().child("call"))).hasToString("\"screen.destroy\"");
    }

    @Test
    void anIndirectDrawTakesTheCountsOfItsKindThatTheSceneHas() {
        Edit edit = named(offers(Scene.EMPTY, "/setup/0"), "drawIndirect").insert();
        List<Offer> next = offers(edit.scene(), edit.selection().getFirst().toString());
        assertThat(named(next, "drawIndirect").insert().scene().text()).doesNotContain("counts2");
        assertThat(named(next, "drawIndexedIndirect").insert().scene().text()).contains("counts2");
    }

    @Test
    void inABundleItsOwnCallsComeFirstAndPassOnlyCallsSayWhyNot() {
        List<Offer> offers = offers(sample("basics/triangle"), "/setup/4");
        assertThat(offers.getFirst().heading()).contains("recorder");
        assertThat(named(offers, "draw").caution()).isNull();
        assertThat(named(offers, "setViewport").caution()).contains("inherits");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "draw",
                "drawIndexed",
                "drawIndirect",
                "drawIndexedIndirect",
                "executeBundles",
                "Triangle",
                "Spinning triangle",
                "Spinning triangle in a bundle",
                "Textured square",
                "Many triangles"
            })
    void whatDrawsShowsAtOnceInAnEmptyScene(String name) {
        Scene scene = named(offers(Scene.EMPTY, "/setup/0"), name).insert().scene();
        Picture picture = Check.in(Mode.NATIVE).run(scene, TestGpu.adapter()).picture();
        assertThat(Arrays.stream(picture.argb())
                        .filter(pixel -> pixel != 0xFF000000)
                        .count())
                .isGreaterThan(2_000);
    }
}
