package bundlescope.ui.palette;

import bundlescope.scene.Step;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.insert.Offer;
import bundlescope.scene.edit.insert.Offers;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/// What can be inserted at a place, and which of it a phrase finds.
final class PaletteModel {
    private static final int NO_MATCH = Integer.MAX_VALUE;

    private final Editing editing;
    private final Outline outline;
    private final Pointer place;
    private final List<Offer> offers;

    PaletteModel(Editing editing, Pointer place) {
        this.editing = editing;
        outline = editing.outline();
        this.place = place;
        offers = Offers.at(outline, place);
    }

    /// Where the new step goes, in words.
    String title() {
        String outer = Places.inFrame(place) ? "frame" : "setup";
        String list = outline.scene()
                        .step(place.parent().parent())
                        .map(block -> block instanceof Step.Repeat ? "a repeat of " : "an if of ")
                        .orElse("")
                + outer;
        return "Insert into "
                + outline.passOrBundleAt(place)
                        .map(encoder -> encoder.end().flatMap(Step.Call::id).orElse(encoder.id()) + ", in " + list)
                        .orElse(list);
    }

    /// The offers that match, the best first; all of them, in their order, for a blank phrase.
    List<Offer> find(String phrase) {
        String wanted = phrase.substring(phrase.lastIndexOf('.') + 1).strip().toLowerCase(Locale.ROOT);
        return offers.stream()
                .filter(offer -> rank(offer, wanted) != NO_MATCH)
                .sorted(Comparator.comparingInt(offer -> rank(offer, wanted)))
                .toList();
    }

    /// A phrase such as `stars.destroy` names the receiver too.
    void insert(Offer offer, String phrase) {
        String receiver =
                phrase.substring(0, Math.max(0, phrase.lastIndexOf('.'))).strip();
        // The document may have changed while the palette was open, if its file did.
        editing.apply("Insert " + offer.name(), (now, _) -> {
            if (!now.scene().equals(outline.scene())) {
                throw new EditDeclined("The scene changed in the meantime. Try again.");
            }
            return offer.insertion().apply(receiver);
        });
    }

    private static int rank(Offer offer, String wanted) {
        String name = offer.name().toLowerCase(Locale.ROOT);
        List<String> words = List.of(wanted.split("\\s+"));
        String all = (name + " " + offer.heading() + " " + offer.help()).toLowerCase(Locale.ROOT);
        int rank = Stream.of(
                        wanted.isEmpty() || name.equals(wanted) || name.equals(wanted.replace(" ", "")),
                        name.startsWith(wanted),
                        words.stream().allMatch(name::contains),
                        initials(offer.name()).startsWith(wanted),
                        words.stream().allMatch(all::contains))
                .toList()
                .indexOf(true);
        return rank < 0 ? NO_MATCH : rank;
    }

    /// `sbg` for `setBindGroup`.
    private static String initials(String name) {
        return name.replaceAll("(?<=.)[^A-Z]", "").toLowerCase(Locale.ROOT);
    }
}
