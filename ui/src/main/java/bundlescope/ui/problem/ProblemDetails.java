package bundlescope.ui.problem;

import bundlescope.debugger.problem.Problem;
import bundlescope.debugger.text.Words;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.RunError;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.trace.StepLinks;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.Widgets;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// All that is known of one problem: the message, its steps, the values side by side, and what to do.
final class ProblemDetails extends BorderPane {
    private static final double LEAST_WIDTH_FOR_KIND = 500;

    private final Shell shell;
    private final ProblemsModel model;
    private final Button fix;
    private final BooleanBinding roomy = widthProperty().greaterThan(LEAST_WIDTH_FOR_KIND);

    ProblemDetails(Shell shell, ProblemsModel model) {
        this.shell = shell;
        this.model = model;
        setId("problem-details");
        setMinWidth(200);
        fix = Widgets.button(
                "",
                "Make this edit, which is known to remove the error. Undo takes it back.",
                model::applyFix,
                "accent",
                "quick-fix");
        fix.setGraphic(new FontIcon(Feather.TOOL));
        fix.setMinWidth(USE_COMPUTED_SIZE);
        model.fixProperty().subscribe(ready -> fix.setText(ready == null ? "" : ready.title()));
        Widgets.showWhen(fix, model.fixProperty().isNotNull());
        model.shownProperty().subscribe(problem -> {
            if (problem != null) {
                show(problem);
            }
        });
    }

    private void show(Problem problem) {
        Label rule = Widgets.describe(
                Widgets.label(problem.rule(), "mono", "muted", "grows"), problem.kind() + ": " + problem.rule());
        HBox.setHgrow(rule, Priority.ALWAYS);
        var kind = Widgets.showWhen(new Badge(problem.kind(), ProblemCell.toneOf(problem)), roomy);
        HBox bar = Widgets.styled(Widgets.toolbar(kind, rule, fix), "flat-row");
        problem.link()
                .ifPresent(link -> bar.getChildren()
                        .add(Widgets.styled(
                                new IconButton(
                                        Feather.BOOK_OPEN,
                                        "Open this rule in the WebGPU specification",
                                        () -> shell.browse(link)),
                                "specification")));
        bar.getChildren()
                .add(new IconButton(
                        Feather.COPY,
                        "Copy the message",
                        () -> Widgets.copyToClipboard("%s (%s at %s)"
                                .formatted(
                                        problem.message(),
                                        problem.rule(),
                                        problem.at().at()))));
        setTop(bar);
        var body = Widgets.styled(new VBox(Widgets.wrapped(problem.message(), "strong")), "problem-body");
        if (!problem.values().isEmpty()) {
            body.getChildren().add(values(problem));
        }
        var facts = new KeyValues();
        if (!problem.advice().isEmpty()) {
            facts.addEntry("Fix", problem.advice());
        }
        if (problem.related() instanceof Problem.Related related) {
            facts.addEntry(related.relation(), Widgets.styled(link(related.step()), "related-step"));
        }
        if (!problem.at().at().isRoot()) {
            facts.addEntry(
                    problem.error() == null ? "At" : "Surfaces at",
                    Widgets.styled(
                            new HBox(Widgets.styled(link(problem.at()), "surfacing-step"), when(problem)), "flat-row"));
        }
        if (problem.error() instanceof RunError error) {
            facts.addEntry("Scope", scope(error));
        }

        body.getChildren().add(facts);
        setCenter(Widgets.scrolling(body));
    }

    private Node link(Address step) {
        return StepLinks.link(shell.workspace(), model.scene(), step);
    }

    private static Label when(Problem problem) {
        boolean onceAFrame =
                problem.times() <= problem.lastFrame() - problem.at().frame() + 1;
        String times = !onceAFrame ? ", " + Words.count(problem.times(), "time") : "";
        return Widgets.label("in " + Words.frames(problem.at().frame(), problem.lastFrame()) + times, "muted");
    }

    private Node scope(RunError error) {
        return model.scopeOf(error)
                .<Node>map(step -> Widgets.styled(new HBox(Widgets.label("caught by"), link(step)), "flat-row"))
                .orElseGet(() -> Widgets.label(
                        error.diagnostic().type().filter() == null
                                ? "none: the call throws or rejects"
                                : "uncaptured"));
    }

    private static Node values(Problem problem) {
        var values = Widgets.styled(new FlowPane(), "problem-values");
        values.setMinWidth(0);
        problem.values().forEach((name, value) -> {
            Label text = Widgets.wrapped(value, "mono", "problem-value");
            text.setGraphic(Widgets.label(name, "muted", "value-name"));
            text.maxWidthProperty().bind(values.widthProperty());
            values.getChildren().add(text);
        });
        return values;
    }
}
