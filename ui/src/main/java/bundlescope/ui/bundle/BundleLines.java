package bundlescope.ui.bundle;

import bundlescope.debugger.bundle.BundleDiff;
import bundlescope.debugger.bundle.DebugGroups;
import bundlescope.debugger.bundle.Holding;
import bundlescope.debugger.bundle.Inspection;
import bundlescope.debugger.text.CommandText;
import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.debugger.trace.Use;
import bundlescope.scene.run.Invocation;
import bundlescope.ui.editing.CallText;
import bundlescope.ui.trace.SelectedBundle;
import bundlescope.ui.trace.StepLinks;
import bundlescope.ui.trace.Traced;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.SelectedStep;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.core.GpuObject;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Words the rows of the pane's lists.
final class BundleLines {
    private final Workspace workspace;
    private final BundleModel model;

    BundleLines(Workspace workspace, BundleModel model) {
        this.workspace = workspace;
        this.model = model;
    }

    /// One row for each bundle with its later selves, of those whose name holds the text.
    List<Line> bundles(Traced traced, String text) {
        Trace trace = traced.trace();
        String sought = text.strip().toLowerCase(Locale.ROOT);
        List<List<TracedBundle>> found = traced.bundles().lineages().stream()
                .filter(lineage -> sought.isEmpty()
                        || trace.titleOf(lineage.getFirst().bundle())
                                .toLowerCase(Locale.ROOT)
                                .contains(sought))
                .toList();
        return Line.lazily(found.size(), row -> {
            List<TracedBundle> lineage = found.get(row);
            TracedBundle first = lineage.getFirst();
            boolean isValid = first.bundle().isValid();
            String again = lineage.size() == 1 ? "" : ", recorded " + Words.count(lineage.size(), "time");
            return new Line(
                    "",
                    trace.titleOf(first.bundle()),
                    isValid ? Words.count(first.draws(), "draw") + again : "invalid",
                    isValid ? Tone.NEUTRAL : Tone.DANGER,
                    "Finished in " + Words.frame(first.frame()) + " by " + where(trace, first.origin()),
                    () -> SelectedBundle.of(workspace)
                            .select(lineage.stream()
                                    .reduce((best, next) ->
                                            next.frame() <= workspace.playback().frame() ? next : best)
                                    .orElseThrow()));
        });
    }

    List<Line> commands(Inspection of, int[] places) {
        return Line.lazily(
                places.length,
                row -> of.bundle().bundle().isValid() ? command(of, places[row]) : call(of, places[row]));
    }

    List<Line> holdings(Inspection of) {
        Trace trace = of.trace();
        return Line.lazily(of.holdings().size(), row -> {
            Holding holding = of.holdings().get(row);
            GpuObject object = holding.object();
            boolean stale = trace.replacementOf(object)
                    .filter(next -> next.origin() > of.bundle().origin())
                    .isPresent();
            String roles = holding.roles().stream().map(Use.Role::description).collect(Collectors.joining(", "));
            String help = Stream.of(
                            roles.isEmpty() ? "" : "Used as " + roles + ".",
                            holding.isLive() ? "Its contents are live." : "It is frozen in the bundle.",
                            stale ? "Its id later names another object." : "",
                            "Made by " + where(trace, object.origin()))
                    .filter(sentence -> !sentence.isEmpty())
                    .collect(Collectors.joining("\n"));
            return new Line(
                    "",
                    trace.titleOf(object),
                    object.objectName().kind() + (holding.isLive() ? ", live" : "") + (stale ? ", replaced" : ""),
                    stale ? Tone.WARNING : holding.isLive() ? Tone.SUCCESS : Tone.NEUTRAL,
                    help,
                    () -> select(trace, object.origin()));
        });
    }

    List<Line> changes(Inspection of) {
        Trace trace = of.trace();
        // Two objects that are made by one step have one name, so only the frame tells them apart.
        var text = new CommandText(object -> trace.nameOf(object)
                + (trace.addressOf(object.origin()).frame() < 0
                        ? ""
                        : " of " + Words.frame(trace.addressOf(object.origin()).frame())));
        return Line.lazily(of.changes().size(), row -> {
            BundleDiff.Change change = of.changes().get(row);
            int origin = change.command().origin();
            return new Line(
                    number(change.index(), of),
                    text.text(change.command()),
                    change.added() ? "now" : "before",
                    change.added() ? Tone.SUCCESS : Tone.DANGER,
                    where(trace, origin),
                    () -> workspace.selection().select(trace.pointerOf(origin)));
        });
    }

    private Line command(Inspection of, int place) {
        RenderCommand command = of.bundle().commands().get(place);
        DebugGroups groups = of.groups();
        boolean isGroup = groups.opensGroup(place);
        boolean redundant = of.counts().redundant().get(place);
        Line.Fold fold = model.isUnfolded(place) ? Line.Fold.UNFOLDED : Line.Fold.FOLDED;
        return new Line(
                number(place, of),
                (int) groups.around(place).count(),
                isGroup ? fold : Line.Fold.NONE,
                new CommandText(of.trace()::nameOf).text(command),
                isGroup ? Words.count(groups.drawsIn(place), "draw") : redundant ? "redundant" : "",
                redundant ? Tone.WARNING : Tone.NEUTRAL,
                (redundant ? "It sets what is set already.\n" : "") + where(of.trace(), command.origin()),
                () -> model.selectCommand(of, command.origin()));
    }

    private Line call(Inspection of, int place) {
        Invocation call = of.bundle().calls().get(place);
        boolean isCause =
                of.bundle().calls().getLast().errors().stream().anyMatch(error -> error.cause() == call.origin());
        return new Line(
                number(place, of),
                call.step().method() + CallText.arguments(call.step(), call.arguments()),
                isCause ? "cause" : "",
                Tone.DANGER,
                where(of.trace(), call.origin()),
                () -> select(of.trace(), call.origin()));
    }

    private static String number(int place, Inspection of) {
        String digits = String.valueOf(place + 1);
        return " ".repeat(Math.max(0, String.valueOf(of.bundle().calls().size()).length() - digits.length())) + digits;
    }

    private static String where(Trace trace, int origin) {
        return StepLinks.text(trace.scene(), trace.addressOf(origin));
    }

    private void select(Trace trace, int origin) {
        workspace.selection().select(SelectedStep.of(trace.addressOf(origin)));
    }
}
