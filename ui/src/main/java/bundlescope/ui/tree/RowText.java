package bundlescope.ui.tree;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.ui.editing.CallIcons;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// What a row says: `name`, `head` and `detail` in a line, such as `clock = `, `createBuffer` and `(size: 4)`.
/// A call's receiver is left out where it is `device` or the pass or bundle that the row is under.
record RowText(CallIcons.Look look, String name, String head, String detail) {
    private static final int MOST_CHARS = 160;
    private static final int MOST_ITEMS = 6;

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
                yield heading(Feather.CPU, "device", needs == 0 ? "default limits" : counted(needs, "requirement"));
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
                "  " + counted(row.rowsUnder() - 1, "step"));
    }

    private static RowText ofCall(Step.Call call, boolean implied) {
        return new RowText(
                CallIcons.of(call.method()),
                call.id().map(id -> cut(id) + " = ").orElse(""),
                cut((implied ? "" : call.receiver() + ".") + call.method()),
                "("
                        + cut(call.overload()
                                .map(overload -> arguments(call, overload))
                                .orElse("")) + ")");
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

    /// Arguments go by position, as in JavaScript, until one is skipped; the members of a descriptor go by name.
    private static String arguments(Step.Call call, Overload overload) {
        var text = new StringJoiner(", ");
        boolean named = overload.descriptor() != null;
        for (Field field : overload.fields()) {
            Json value = call.json().get(field.name());
            if (value == null) {
                named = true;
            } else if (field.name().equals("code")) {
                text.add(counted(value instanceof JsonArray lines ? lines.size() : 1, "line"));
            } else {
                text.add((named ? field.name() + ": " : "") + brief(value));
            }
        }
        return text.toString();
    }

    private static String brief(Json value) {
        return switch (value) {
            case JsonString(String text) -> cut(text);
            case JsonBytes bytes -> counted(bytes.size(), "byte");
            case JsonArray list ->
                list.items().stream()
                        .limit(MOST_ITEMS)
                        .map(RowText::brief)
                        .collect(Collectors.joining(", ", "[", list.size() > MOST_ITEMS ? ", …]" : "]"));
            case JsonObject object ->
                object.keys().stream()
                        .limit(MOST_ITEMS)
                        .map(key -> key + ": " + brief(Objects.requireNonNull(object.get(key))))
                        .collect(Collectors.joining(", ", "{", "}"));
            default -> value.toString();
        };
    }

    private static String cut(String text) {
        return (text.length() > MOST_CHARS ? text.substring(0, MOST_CHARS) + "…" : text).replace('\n', ' ');
    }

    private static String counted(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
