package bundlescope.ui.tree;

import static bundlescope.ui.editing.CallText.brief;
import static bundlescope.ui.editing.CallText.cut;

import bundlescope.debugger.text.Words;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.ui.editing.CallIcons;
import bundlescope.ui.editing.CallText;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// What a row says: `name`, `head` and `detail` in a line, such as `clock = `, `createBuffer` and `(size: 4)`.
/// A call's receiver is left out where it is `device` or the pass or bundle that the row is under.
record RowText(CallIcons.Look look, String name, String head, String detail) {

    static RowText of(Row row, Scene scene) {
        Definition group = row.group();
        return switch (row.step()) {
            case Step.Call _ when group != null -> ofGroup(group, row);
            case Step.Call call -> ofCall(call, isImplied(call.receiver(), row));
            case Step.Repeat loop -> ofBlock("repeat", brief(loop.count()) + " as " + loop.variable());
            case Step.Branch branch -> ofBlock("if", brief(branch.test()));
            case Step.Other other -> new RowText(CallIcons.OTHER, "", "not a step ", brief(other.json()));
            case null -> ofHeading(row, scene);
        };
    }

    /// The whole call, as a tooltip shows it and as find sees it.
    static String inFull(Row row, Scene scene) {
        if (row.step() instanceof Step.Call call) {
            String heading = row.group() == null ? "" : of(row, scene).line() + "\n";
            return heading + ofCall(call, false).line() + (call.note().isEmpty() ? "" : "\n" + call.note());
        }
        return of(row, scene).line();
    }

    /// The step's note, as a comment at the end of its row.
    static String noteOf(Row row) {
        Step step = row.step();
        return step == null || step.note().isEmpty() ? "" : "  // " + cut(step.note());
    }

    String line() {
        return name + head + detail;
    }

    private static RowText ofHeading(Row row, Scene scene) {
        var canvas = scene.canvas();
        return switch (row.at().key()) {
            case "setup" -> heading(Feather.TOOL, "setup", "runs once");
            case "frame" -> heading(Feather.FILM, "frame", "runs every frame");
            case "else" -> ofBlock("else", "");
            case "canvas" ->
                heading(Feather.MONITOR, "canvas", canvas.width() + " × " + canvas.height() + ", " + canvas.format());
            case "device" -> {
                var device = scene.device();
                int needs = device.requiredFeatures().size()
                        + device.requiredLimits().size();
                yield heading(Feather.CPU, "device", needs == 0 ? "default limits" : Words.count(needs, "requirement"));
            }
            case "params" -> {
                List<String> names = scene.json().object("params").keys();
                yield heading(Feather.SLIDERS, "params", names.isEmpty() ? "none" : cut(String.join(", ", names)));
            }
            default -> heading(Feather.SETTINGS, "scene", "canvas, device, params");
        };
    }

    private static RowText heading(Ikon icon, String head, String detail) {
        return new RowText(new CallIcons.Look(icon, CallIcons.OTHER.styleClass()), "", head, "  " + detail);
    }

    private static RowText ofBlock(String word, String detail) {
        return new RowText(CallIcons.of(word), "", word, " " + detail);
    }

    private static RowText ofGroup(Definition group, Row row) {
        boolean bundle = group.type() == ObjectType.RENDER_BUNDLE_ENCODER;
        String name = bundle ? group.end().flatMap(Step.Call::id).orElse(group.id()) : group.id();
        String kind =
                bundle ? "bundle " : group.type() == ObjectType.RENDER_PASS_ENCODER ? "render pass " : "compute pass ";
        return new RowText(
                CallIcons.of(group.step().method()),
                kind,
                kind.contains(name + " ") ? "" : cut(name),
                "  " + Words.count(row.rowsUnder() - 1, "step"));
    }

    private static RowText ofCall(Step.Call call, boolean implied) {
        return new RowText(
                CallIcons.of(call.method()),
                call.id().map(id -> cut(id) + " = ").orElse(""),
                cut((implied ? "" : call.receiver() + ".") + call.method()),
                CallText.arguments(call, call.json()));
    }

    private static boolean isImplied(String receiver, Row row) {
        for (Row above = row.parent(); above != null; above = above.parent()) {
            Definition group = above.group();
            if (group != null) {
                return group.id().equals(receiver) || receiver.equals("device");
            }
        }
        return receiver.equals("device");
    }
}
