package bundlescope.ui.start;

import bundlescope.ui.files.Documents;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.lesson.Course;
import bundlescope.ui.picture.Thumbnail;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The samples, group by group, as cards with the pictures that they draw.
final class Gallery extends VBox {
    /// How a group is introduced.
    ///
    /// @param pictured false for a group whose scenes draw little worth seeing
    private record Shelf(String title, String blurb, boolean pictured) {}

    private static final Map<String, Shelf> SHELVES = Map.of(
            "lessons",
                    new Shelf(
                            "Lessons", "From the command encoder to when bundles pay: a minute and a task each.", true),
            "showpieces", new Shelf("Showpieces", "Whole scenes, drawn from bundles.", true),
            "basics", new Shelf("Basics", "One scene for each thing that a bundle or an encoder does.", true),
            "pitfalls",
                    new Shelf(
                            "Pitfalls",
                            "Valid calls with a wrong or slow result. Each flips between broken and fixed.",
                            true),
            "pixels",
                    new Shelf("Pixels", "Click a pixel to see each draw that covers it, and what became of it.", true),
            "bench", new Shelf("Benchmarks", "Thousands of draws. Switch the mode and watch the CPU time.", true),
            "errors", new Shelf("Errors", "One mistake each, traced to the step that caused it.", false));

    private static final double TEXT_HEIGHT = 32;
    private static final int WIDTH = 208;
    private static final int HEIGHT = 130;

    /// A showpiece takes the room of two cards, with the padding and the gap between them.
    private static final int SHOWPIECE_WIDTH = 2 * WIDTH + 20;

    private final Shell shell;
    private final Course course;
    private final Map<Thumbnail, SampleScene> pictures = new LinkedHashMap<>();

    Gallery(Shell shell) {
        this.shell = shell;
        course = Course.of(shell.workspace());
        getStyleClass().add("gallery");
        Map<String, List<SampleScene>> groups = shell.workspace().samples().stream()
                .filter(sample -> pitfall(sample)
                        .map(pair -> pair.broken().equals(sample))
                        .orElse(true))
                .collect(Collectors.groupingBy(SampleScene::group, LinkedHashMap::new, Collectors.toList()));
        groups.values().stream()
                .sorted(Comparator.comparing(samples -> !shelfOf(samples).pictured()))
                .forEach(this::addShelf);
    }

    /// Asks for the pictures that are still missing.
    void render() {
        pictures.forEach((frame, sample) -> Thumbnails.of(shell.workspace()).fill(frame, sample));
    }

    private static Shelf shelfOf(List<SampleScene> samples) {
        SampleScene first = samples.getFirst();
        return SHELVES.getOrDefault(first.group(), new Shelf(first.groupName(), "", true));
    }

    private Optional<Pitfall> pitfall(SampleScene sample) {
        return Pitfall.of(shell.workspace(), sample.name());
    }

    private void addShelf(List<SampleScene> samples) {
        Shelf shelf = shelfOf(samples);
        var cards = Widgets.styled(new FlowPane(), "cards");
        for (SampleScene sample : samples) {
            var button = Widgets.button(
                    sample.displayName(),
                    sample.title(),
                    () -> Documents.of(shell).open(new Source.Sample(sample.name())));
            button.setId("sample-" + sample.name().replace('/', '-'));
            String spoken = nameOf(sample) + ": " + sample.title();
            button.accessibleTextProperty().bind(course.isDone(sample).map(done -> done ? spoken + " (done)" : spoken));
            if (shelf.pictured()) {
                button.getStyleClass().add("sample-card");
                button.setGraphic(card(sample));
            }
            cards.getChildren().add(button);
        }
        var heading = Widgets.styled(
                new HBox(Widgets.label(shelf.title(), "heading"), Widgets.label(shelf.blurb(), "muted")),
                "shelf-heading");
        getChildren().addAll(heading, cards);
    }

    private String nameOf(SampleScene sample) {
        return sample.isLesson() ? course.headingOf(sample) : sample.displayName();
    }

    private Node card(SampleScene sample) {
        boolean showpiece = sample.group().equals("showpieces");
        double width = showpiece ? SHOWPIECE_WIDTH : WIDTH;
        double half = (width - 2) / 2;
        Node picture = pitfall(sample)
                .<Node>map(pair -> new HBox(
                        2,
                        captioned(frame(pair.broken(), half, HEIGHT), "broken"),
                        captioned(frame(pair.fixed(), half, HEIGHT), "fixed")))
                .orElseGet(() -> frame(sample, width, Math.ceil(width * HEIGHT / WIDTH)));
        var title = Widgets.label(sample.title(), "muted", "small");
        title.setWrapText(true);
        title.setAlignment(Pos.TOP_LEFT);
        title.setPrefSize(width, TEXT_HEIGHT);
        var name = Widgets.styled(new HBox(Widgets.label(nameOf(sample), "strong")), "card-name");
        name.setMaxWidth(width);
        if (sample.isLesson()) {
            name.getChildren().add(Widgets.showWhen(Tone.SUCCESS.icon(), course.isDone(sample)));
        }
        return new VBox(2, picture, name, title);
    }

    private static Node captioned(Thumbnail frame, String caption) {
        var label = Widgets.label(caption, "thumbnail-caption");
        StackPane.setAlignment(label, Pos.BOTTOM_CENTER);
        frame.getChildren().add(label);
        return frame;
    }

    private Thumbnail frame(SampleScene sample, double width, double height) {
        var frame = new Thumbnail(width, height, Feather.CPU);
        pictures.put(frame, sample);
        return frame;
    }
}
