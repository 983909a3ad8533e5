package bundlescope.ui.bundle;

import bundlescope.debugger.bundle.BundleCounts;
import bundlescope.debugger.bundle.Fit;
import bundlescope.debugger.bundle.Inspection;
import bundlescope.debugger.bundle.RunSite;
import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.run.Address;
import bundlescope.ui.trace.StepLinks;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.SectionHeader;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.Comparator;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/// A bundle's counts and descriptor, where it is recorded and run, and its fit with each pass.
final class Overview extends VBox {
    /// A capture has a step of its own for each frame.
    private static final int MOST_LISTED = 8;

    private final Workspace workspace;
    private final Label nativeNote = Widgets.wrapped("");

    Overview(Workspace workspace, BundleModel model) {
        this.workspace = workspace;
        setId("bundle-overview");
        nativeNote.textProperty().bind(model.nativeNoteProperty());
    }

    void show(Inspection of) {
        TracedBundle bundle = of.bundle();
        getChildren()
                .setAll(
                        bundle.bundle().isValid()
                                ? counts(of.counts())
                                : sentence(
                                        "It is invalid, and so is a pass that runs it. Problems says why.",
                                        Tone.DANGER));
        of.fits().stream()
                .sorted(Comparator.comparing(Fit::fits))
                .limit(MOST_LISTED)
                .forEach(fit -> addFit(of.trace(), fit));
        if (of.fits().isEmpty()) {
            getChildren().addAll(new SectionHeader("Descriptor"), descriptor(bundle.bundle()));
        }
        getChildren()
                .addAll(
                        new SectionHeader("Recorded in " + Words.frame(bundle.frame())),
                        link(of.trace(), of.trace().addressOf(bundle.encoder())),
                        link(of.trace(), of.trace().addressOf(bundle.origin())));
        addRuns(of);
        var inNative = new VBox(new SectionHeader("Native mode"), nativeNote);
        getChildren().add(Widgets.showWhen(inNative, nativeNote.textProperty().isNotEmpty()));
    }

    private static Node counts(BundleCounts counts) {
        var tiles = Widgets.styled(
                new FlowPane(
                        tile(counts.commands(), "command"),
                        tile(counts.draws(), "draw"),
                        tile(counts.triangles(), "triangle")),
                "count-tiles");
        var all = Widgets.styled(new VBox(tiles), "counts");
        if (counts.indirectDraws() > 0) {
            all.getChildren()
                    .add(Widgets.wrapped(
                            "The triangles of " + Words.count(counts.indirectDraws(), "indirect draw")
                                    + " are not counted.",
                            "muted"));
        }
        if (!counts.redundant().isEmpty()) {
            all.getChildren()
                    .add(sentence(
                            Words.count(counts.redundant().cardinality(), "redundant state change"), Tone.WARNING));
        }
        return all;
    }

    private static Node tile(long number, String noun) {
        String[] words = Words.count(number, noun).split(" ", 2);
        return Widgets.styled(
                new VBox(Widgets.label(words[0], "heading"), Widgets.label(words[1], "muted", "small")), "count-tile");
    }

    private void addFit(Trace trace, Fit fit) {
        var table = Widgets.styled(new GridPane(), "fit-table");
        for (Fit.Field field : fit.fields()) {
            Label name = Widgets.describe(
                    Widgets.label(field.name(), "muted"), field.name() + (field.fits() ? " fits" : " does not fit"));
            name.setGraphic((field.fits() ? Tone.SUCCESS : Tone.DANGER).icon());
            name.setMinWidth(USE_PREF_SIZE);
            GridPane.setValignment(name, VPos.TOP);
            table.addRow(
                    table.getRowCount(),
                    name,
                    field.bundle().equals(field.pass())
                            ? value(field.bundle(), "both")
                            : new VBox(value(field.bundle(), "bundle"), value(field.pass(), "pass")));
        }
        getChildren()
                .addAll(
                        new SectionHeader(
                                "Descriptor, and its fit with the pass",
                                new Badge(
                                        fit.fits() ? "fits" : "does not fit", fit.fits() ? Tone.SUCCESS : Tone.DANGER)),
                        link(trace, trace.addressOf(fit.call().pass())),
                        table);
    }

    private static Node value(String text, String whose) {
        Label value = Widgets.wrapped(text, "fit-value");
        value.setGraphic(Widgets.label(whose, "muted", "fit-side"));
        return value;
    }

    private static Node descriptor(GpuRenderBundle bundle) {
        var fields = new KeyValues();
        Fit.fieldsOf(bundle).forEach(field -> fields.addEntry(field.name(), field.bundle()));
        return fields;
    }

    private void addRuns(Inspection of) {
        getChildren().add(new SectionHeader("Executed"));
        for (RunSite site : of.runs().subList(0, Math.min(MOST_LISTED, of.runs().size()))) {
            getChildren()
                    .add(new VBox(
                            link(of.trace(), site.first()),
                            Widgets.wrapped(
                                    Words.count(site.times(), "time") + " in "
                                            + Words.frames(site.first().frame(), site.lastFrame())
                                            + (site.submitted() ? "" : ", but never submitted"),
                                    "muted")));
        }
        if (of.runs().isEmpty()) {
            getChildren()
                    .add(sentence("Never, in " + Words.frames(-1, of.trace().frames() - 1), Tone.WARNING));
        } else if (of.runs().size() > MOST_LISTED) {
            getChildren()
                    .add(Widgets.wrapped(
                            "And by " + Words.count(of.runs().size() - MOST_LISTED, "more step")
                                    + ", which the Timeline shows.",
                            "muted"));
        }
    }

    private Node link(Trace trace, Address step) {
        Hyperlink link = StepLinks.link(workspace, trace.scene(), step);
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        return link;
    }

    private static Label sentence(String text, Tone tone) {
        Label label = Widgets.wrapped(text);
        label.setGraphic(tone.icon());
        return label;
    }
}
