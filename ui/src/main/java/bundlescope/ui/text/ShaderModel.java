package bundlescope.ui.text;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.code.TextMark;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.picture.PictureModel;
import bundlescope.ui.workspace.Workspace;
import bundlescope.wgsl.Extension;
import bundlescope.wgsl.Message;
import bundlescope.wgsl.Severity;
import bundlescope.wgsl.Wgsl;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/// The shader module that the WGSL editor shows: the one that the selected step makes or uses.
///
/// Every keystroke is an edit of the document, whether or not the shader compiles, as a repro file may need a broken
/// one. From a keystroke that breaks it until it is mended, the picture is held as it last was.
final class ShaderModel {
    /// Up to this length a shader compiles within a keystroke.
    private static final int SHORT_SHADER = 6_000;

    /// From `setPipeline` it takes two uses to reach a module, and from a draw none leads there.
    private static final int MOST_HOPS = 2;

    /// A module, by its id and the step that makes it.
    record Module(String id, Pointer at) {
        @Override
        public String toString() {
            return id;
        }
    }

    private final Workspace workspace;
    private final Editing editing;
    private final PictureModel picture;
    private final Worker compiler = new Worker();
    private final ReadOnlyObjectWrapper<List<Module>> modules = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<@Nullable Module> current = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper code = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<List<TextMark>> marks = new ReadOnlyObjectWrapper<>(List.of());
    private boolean typing;

    ShaderModel(Workspace workspace) {
        this.workspace = workspace;
        editing = Editing.of(workspace);
        picture = PictureModel.of(workspace);
        editing.outlineProperty().subscribe(this::followOutline);
        workspace.selection().stepProperty().subscribe((_, _) -> followSelection());
    }

    ReadOnlyObjectProperty<List<Module>> modulesProperty() {
        return modules.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable Module> currentProperty() {
        return current.getReadOnlyProperty();
    }

    ReadOnlyStringProperty codeProperty() {
        return code.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<List<TextMark>> marksProperty() {
        return marks.getReadOnlyProperty();
    }

    /// Shows a module, by selecting its step.
    void choose(Module module) {
        workspace.selection().select(module.at());
    }

    void typed(String text) {
        Module module = current.get();
        if (module == null || codeOf(module).isEmpty()) {
            return;
        }
        typing = true;
        try {
            code.set(text);
            compile(text, text.length() > SHORT_SHADER, true);
            Pointer at = module.at().child("code");
            workspace.document().edit("Edit " + module.id(), at, scene -> scene.replace(at, Json.lines(text)));
        } finally {
            typing = false;
        }
    }

    private void followOutline(Outline outline) {
        List<Module> found = outline.definitions().stream()
                .filter(made -> made.type() == ObjectType.SHADER_MODULE)
                .map(made -> new Module(made.id(), made.at()))
                .toList();
        Module before = current.get();
        if (!found.equals(modules.get())) {
            modules.set(found);
        }
        show(found.stream()
                .min(Comparator.comparing((Module module) -> !module.equals(before))
                        .thenComparing(module -> before == null || !module.id().equals(before.id()))
                        .thenComparing(module -> before == null || !module.at().equals(before.at())))
                .orElse(null));
    }

    private void followSelection() {
        Outline outline = editing.outline();
        workspace
                .selection()
                .pointer()
                .flatMap(outline.scene()::step)
                .flatMap(step -> moduleOf(step, outline, MOST_HOPS))
                .ifPresent(made -> show(new Module(made.id(), made.at())));
    }

    private static Optional<Definition> moduleOf(Step step, Outline outline, int hops) {
        Optional<Definition> own = outline.definedAt(step.at()).filter(made -> made.type() == ObjectType.SHADER_MODULE);
        if (own.isPresent()
                || hops == 0
                || !(step instanceof Step.Call call && call.method().contains("Pipeline"))) {
            return own;
        }
        return Uses.of(step).ids().stream()
                .flatMap(use -> outline.resolve(use.id().toString(), use.at()).stream())
                .flatMap(used -> moduleOf(used.step(), outline, hops - 1).stream())
                .findFirst();
    }

    private void show(@Nullable Module module) {
        current.set(module);
        String text = module == null ? "" : codeOf(module).orElse(code.get());
        if (!typing && !text.equals(code.get())) {
            marks.set(List.of());
            code.set(text);
            compile(text, true, false);
        }
    }

    /// The module's text in the document, unless an edit that the outline has not caught up with has moved its step.
    private Optional<String> codeOf(Module module) {
        Scene scene = workspace.document().scene();
        return scene.step(module.at()).orElse(null) instanceof Step.Call call
                        && call.id().filter(module.id()::equals).isPresent()
                ? Optional.of(call.json().text("code", "").replace("\r\n", "\n").replace('\r', '\n'))
                : Optional.empty();
    }

    private void compile(String text, boolean heavy, boolean typed) {
        boolean halves =
                workspace.document().scene().device().requiredFeatures().contains("shader-f16");
        Set<Extension> allowed = halves ? Set.of(Extension.F16) : Set.of();
        if (!typed) {
            picture.release();
        }
        compiler.compute(heavy, () -> Wgsl.compile(text, allowed).messages(), messages -> {
            marks.set(messages.stream().map(ShaderModel::markOf).toList());
            messages.stream()
                    .filter(message -> typed && message.severity() == Severity.ERROR)
                    .findFirst()
                    .ifPresentOrElse(
                            error -> picture.hold("The shader is broken at line " + error.line() + ": " + error.text()),
                            picture::release);
        });
    }

    private static TextMark markOf(Message message) {
        return new TextMark(
                message.offset(),
                message.offset() + message.length(),
                message.severity() == Severity.ERROR,
                message.text());
    }
}
