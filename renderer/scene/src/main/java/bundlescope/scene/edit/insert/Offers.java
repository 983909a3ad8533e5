package bundlescope.scene.edit.insert;

import static bundlescope.scene.catalogue.ObjectType.RENDER_BUNDLE_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_PASS_ENCODER;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Receivers;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// All that can be inserted at a place: first what the encoder there offers, then groups of steps, then the rest.
public final class Offers {
    private record Section(String heading, List<ObjectType> receivers) {}

    private static final List<Section> SECTIONS = List.of(
            new Section("Device", List.of(ObjectType.DEVICE)),
            new Section("Render pass", List.of(RENDER_PASS_ENCODER)),
            new Section("Command encoder", List.of(ObjectType.COMMAND_ENCODER)),
            new Section("Compute pass", List.of(ObjectType.COMPUTE_PASS_ENCODER)),
            new Section("Queue and canvas", List.of(ObjectType.QUEUE, ObjectType.CONTEXT)),
            new Section("Resources", List.of(ObjectType.values())));

    private final Outline outline;
    private final Pointer place;
    private final List<Offer> offers = new ArrayList<>();
    private final Set<Method> listed = new HashSet<>();

    private Offers(Outline outline, Pointer place) {
        this.outline = outline;
        this.place = place;
    }

    public static List<Offer> at(Outline outline, Pointer place) {
        var all = new Offers(outline, place);
        outline.openAt(place).stream().findFirst().ifPresent(all::addEncoder);
        all.addReadyMade();
        all.addBlocks();
        SECTIONS.forEach(all::addSection);
        return List.copyOf(all.offers);
    }

    /// Where a new step goes when `selected` is selected: after a step, into an empty block, or at the end of a list.
    public static Pointer placeFor(Scene scene, @Nullable Pointer selected) {
        Optional<Step> step = Optional.ofNullable(selected).flatMap(scene::step);
        if (step.isPresent()) {
            boolean empty =
                    step.get() instanceof Step.Block block && block.body().isEmpty();
            return empty
                    ? step.get().at().child("do").child(0)
                    : Places.after(step.get().at());
        }
        boolean isList = selected != null && Step.isStep(selected.child(0)) && scene.get(selected.parent()) != null;
        return Places.endOf(scene, selected != null && isList ? selected : Scene.SETUP);
    }

    private void addEncoder(Definition encoder) {
        String heading = "On " + encoder.id() + ", a " + encoder.type().words();
        for (Method method : Catalogue.methodsOf(encoder.type())) {
            boolean needed = !Definition.closes(method.name()) || encoder.end().isEmpty();
            if (needed && !method.name().equals("setLabel")) {
                addCall(heading, method, null);
            }
        }
        if (encoder.type() == RENDER_BUNDLE_ENCODER) {
            Catalogue.methodsOf(RENDER_PASS_ENCODER).stream()
                    .filter(method -> Receivers.isPassOnly(method.name()))
                    .forEach(method -> addCall(
                            "Only on a pass: an error in a bundle",
                            method,
                            "Not on a bundle encoder: "
                                    + Catalogue.whyNotInBundle(method.name()).orElseThrow() + "."));
        }
    }

    private void addReadyMade() {
        for (ReadyMade group : ReadyMade.values()) {
            add(Offer.Kind.READY_MADE, "Ready-made", group.title(), group.help(), null, group::addTo);
        }
    }

    private void addBlocks() {
        addBlock(
                "repeat",
                "Runs steps several times, with a variable that counts.",
                StepEdits.repeatAt(outline.scene(), place, List.of()));
        addBlock("if", "Runs steps only while an expression is true.", JsonObject.EMPTY.with("if", true));
    }

    private void addBlock(String name, String help, JsonObject head) {
        add(Offer.Kind.BLOCK, "Blocks", name, help, null, draft -> draft.add(head.with("do", JsonArray.EMPTY)));
    }

    private void addSection(Section section) {
        for (Method method : Catalogue.methods()) {
            boolean belongs = section.receivers().stream().anyMatch(method.receivers()::contains);
            boolean onAnyResource =
                    method.receivers().size() > 1 && method.receivers().contains(ObjectType.BUFFER);
            if (belongs
                    && !Definition.closes(method.name())
                    && (!onAnyResource || section.equals(SECTIONS.getLast()))) {
                addCall(section.heading(), method, null);
            }
        }
    }

    private void addCall(String heading, Method method, @Nullable String caution) {
        if (listed.add(method)) {
            add(
                    Offer.Kind.CALL,
                    heading,
                    method.name(),
                    method.help(),
                    caution,
                    draft -> CallDefaults.add(draft, method));
        }
    }

    private void add(
            Offer.Kind kind,
            String heading,
            String name,
            String help,
            @Nullable String caution,
            Consumer<Draft> steps) {
        offers.add(new Offer(kind, heading, name, help, caution, named -> {
            var draft = new Draft(outline, place, named);
            steps.accept(draft);
            return draft.finish();
        }));
    }
}
