package bundlescope.debugger.export;

import bundlescope.debugger.export.Variables.Declaration;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// A scene as the WebGPU JavaScript that a person would write: loops are loops, and ids are names.
public final class JavaScript {
    /// Data longer than this is left out of a single step, which is there to be read.
    private static final int MOST_BYTES_IN_STEP = 4096;

    private final Scene scene;
    private final Set<Pointer> throwing;
    private final Variables variables;
    private final Names names;

    /// @param throwing the steps that are known to throw. Each gets a `try` block, as a scene goes on after them.
    public JavaScript(Scene scene, Set<Pointer> throwing) {
        this.scene = scene;
        this.throwing = throwing;
        variables = new Variables(scene, throwing);
        names = new Names(scene.params(), variables.keys());
    }

    /// One step or block, as it stands in the exported page.
    ///
    /// @param mostLines what is longer is cut short
    public String step(Step step, int mostLines) {
        List<String> lines = inside(loopsAround(step), step).lines().toList();
        String shown = String.join("\n", lines.subList(0, Math.min(mostLines, lines.size())));
        return lines.size() > mostLines ? shown + "\n// … and " + (lines.size() - mostLines) + " more lines" : shown;
    }

    private List<Step.Repeat> loopsAround(Step step) {
        return Stream.iterate(step.at().parent(), inner -> !inner.isRoot(), Pointer::parent)
                .flatMap(outer -> scene.step(outer).stream())
                .filter(Step.Repeat.class::isInstance)
                .map(Step.Repeat.class::cast)
                .toList();
    }

    /// @param loops the innermost first
    private String inside(List<Step.Repeat> loops, Step step) {
        if (!loops.isEmpty()) {
            return names.inLoop(loops.getLast().variable(), _ -> inside(loops.subList(0, loops.size() - 1), step));
        }
        Writer writer = new Writer(MOST_BYTES_IN_STEP);
        writer.step(step, "");
        return writer.out.toString();
    }

    /// `async function scene(...)`, which runs setup and returns the function that draws a frame.
    String program() {
        Writer writer = new Writer(Integer.MAX_VALUE);
        String indent = Code.INDENT;
        writer.line("", "async function scene({ device, context, canvas, resize }) {");
        writer.line(indent, "const queue = device.queue;");
        writer.line(indent, "const frame = -1, time = 0;");
        writer.declarations(indent);
        writer.line("", "");
        writer.steps(scene.setup(), indent);
        if (!scene.frame().isEmpty()) {
            boolean awaits =
                    scene.activeCalls().anyMatch(call -> call.at().startsWith(Scene.FRAME) && Calls.isAwaited(call));
            writer.line("", "");
            writer.line(indent, "return " + (awaits ? "async " : "") + "(frame, time) => {");
            writer.steps(scene.frame(), indent + Code.INDENT);
            writer.line(indent, "};");
        }
        return writer.out.append('}').toString();
    }

    private final class Writer {
        private final StringBuilder out = new StringBuilder();
        private final Values values;

        Writer(int mostBytesShown) {
            values = new Values(names, mostBytesShown);
        }

        void declarations(String indent) {
            for (Param param : scene.params()) {
                line(indent, "const " + names.number(param.name()) + " = " + JsonNumber.format(param.value()) + ";");
            }
            declare(indent, Declaration.AT_TOP, "let %s;");
            declare(indent, Declaration.ARRAY, "const %s = [];");
            declare(indent, Declaration.NEVER_ASSIGNED, "const %s = \"no step makes this object\";");
        }

        private void declare(String indent, Declaration declaration, String pattern) {
            variables.declared(declaration).forEach(key -> line(indent, pattern.replace("%s", names.object(key))));
        }

        void steps(List<Step> steps, String indent) {
            steps.forEach(step -> step(step, indent));
        }

        void step(Step step, String indent) {
            Escapes.comment(step.note()).forEach(comment -> line(indent, comment));
            if (step.off()) {
                String what = step instanceof Step.Call call ? call.receiver() + "." + call.method() : "a block";
                Escapes.comment("Switched off: " + what).forEach(comment -> line(indent, comment));
                return;
            }
            switch (step) {
                case Step.Call call when throwing.contains(call.at()) -> guardedCall(call, indent);
                case Step.Call call -> call(call, indent);
                case Step.Repeat repeat -> repeat(repeat, indent);
                case Step.Branch branch -> branch(branch, indent);
                case Step.Other _ -> line(indent, "// Neither a call nor a block.");
            }
        }

        private void guardedCall(Step.Call call, String indent) {
            line(indent, "try {");
            call(call, indent + Code.INDENT);
            line(indent, "} catch (error) {");
            line(indent + Code.INDENT, "showError(error);");
            line(indent, "}");
        }

        private void call(Step.Call call, String indent) {
            String assignment = Variables.assignedBy(call)
                    .map(id -> (variables.is(Names.key(id), Declaration.IN_PLACE) ? "const " : "")
                            + values.id(id.toString()) + " = ")
                    .orElse("");
            new Calls(values).of(call).print(out.append(indent).append(assignment), indent);
            out.append(";\n");
        }

        private void repeat(Step.Repeat repeat, String indent) {
            String count = values.whole(repeat.count());
            // A resize inside the loop must not change its count. No name of a scene has a $.
            boolean mayChange = count.contains("canvas.");
            names.inLoop(repeat.variable(), name -> {
                String head = mayChange ? "0, " + name + "$end = " + count : "0";
                String end = mayChange ? name + "$end" : count;
                line(indent, "for (let " + name + " = " + head + "; " + name + " < " + end + "; " + name + "++) {");
                steps(repeat.body(), indent + Code.INDENT);
                return out;
            });
            line(indent, "}");
        }

        private void branch(Step.Branch branch, String indent) {
            line(indent, "if (" + values.expression(branch.test(), ValueType.Bool.INSTANCE) + ") {");
            steps(branch.body(), indent + Code.INDENT);
            if (!branch.otherwise().isEmpty()) {
                line(indent, "} else {");
                steps(branch.otherwise(), indent + Code.INDENT);
            }
            line(indent, "}");
        }

        void line(String indent, String text) {
            out.append(indent).append(text).append('\n');
        }
    }
}
