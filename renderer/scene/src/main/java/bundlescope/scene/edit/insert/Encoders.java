package bundlescope.scene.edit.insert;

import static bundlescope.scene.catalogue.ObjectType.COMMAND_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.COMPUTE_PASS_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_BUNDLE_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_PASS_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.TEXTURE_VIEW;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Steps;
import java.util.List;
import java.util.Optional;

/// Finds the encoder that a new command goes to, or begins one, and leaves the cursor inside it.
final class Encoders {
    private Encoders() {}

    /// The pass or bundle at the cursor. Failing that, a new bundle in `setup`, and a pass in the frame.
    static String forDraws(Draft draft) {
        return draft.open(RENDER_PASS_ENCODER, RENDER_BUNDLE_ENCODER)
                .map(Definition::id)
                .orElseGet(() -> Places.inFrame(draft.cursor()) ? renderPass(draft) : newExecutedBundle(draft));
    }

    /// The render pass at the cursor, or else the end of the frame's last, or else a new one in the frame.
    static String renderPass(Draft draft) {
        Optional<Definition> open = draft.open(RENDER_PASS_ENCODER);
        if (open.isPresent()) {
            return open.get().id();
        }
        Optional<Definition> last = lastPassOfFrame(draft);
        if (last.isPresent()) {
            draft.moveTo(last.get().groupEnd().orElseThrow());
            return last.get().id();
        }
        if (!Places.inFrame(draft.cursor())) {
            draft.moveTo(Places.endOf(draft.scene(), Scene.FRAME));
        }
        return newRenderPass(draft);
    }

    static String computePass(Draft draft) {
        return draft.open(COMPUTE_PASS_ENCODER).map(Definition::id).orElseGet(() -> newComputePass(draft));
    }

    static String commandEncoder(Draft draft) {
        leavePass(draft);
        return draft.open(COMMAND_ENCODER).map(Definition::id).orElseGet(() -> newCommandEncoder(draft));
    }

    /// Moves the cursor to just after the pass or bundle that it is in.
    static void leavePass(Draft draft) {
        draft.outline()
                .passOrBundleAt(draft.cursor())
                .flatMap(Definition::end)
                .ifPresent(end -> draft.moveTo(Places.after(end.at())));
    }

    /// A pass that draws into the canvas, over what an earlier pass of the same frame has drawn there.
    static String newRenderPass(Draft draft) {
        leavePass(draft);
        Optional<Definition> view = draft.find(
                TEXTURE_VIEW,
                found -> Places.inFrame(found.at()) == Places.inFrame(draft.cursor())
                        && found.receiver()
                                .filter(texture -> texture.step().method().equals("getCurrentTexture"))
                                .isPresent());
        String target = view.map(Definition::id).orElseGet(() -> {
            String screen = draft.make("screen", "context", "getCurrentTexture", "");
            return draft.make(screen + "View", screen, "createView", "");
        });
        String pass = draft.make(
                "pass",
                commandEncoder(draft),
                "beginRenderPass",
                "'colorAttachments': [{'view': %s, 'clearValue': [0, 0, 0, 1], 'loadOp': %s, 'storeOp': 'store'}]",
                target,
                view.isPresent() && draft.find(RENDER_PASS_ENCODER, _ -> true).isPresent() ? "load" : "clear");
        draft.closeWith(Steps.call(pass, "end"));
        return pass;
    }

    static String newComputePass(Draft draft) {
        String pass = draft.make("compute", commandEncoder(draft), "beginComputePass", "");
        draft.closeWith(Steps.call(pass, "end"));
        return pass;
    }

    static String newCommandEncoder(Draft draft) {
        leavePass(draft);
        String encoder = draft.make("encoder", "device", "createCommandEncoder", "");
        String commands = draft.freshId("commands");
        draft.closeWith(Draft.with(Steps.call("queue", "submit"), "'commandBuffers': [%s]", commands));
        draft.closeWith(Steps.call(encoder, "finish").with("id", commands));
        return encoder;
    }

    /// The ids of a new bundle's encoder and of the bundle.
    record Recorder(String encoder, String bundle) {}

    static Recorder newBundle(Draft draft, Formats formats) {
        leavePass(draft);
        var ids = new Recorder(draft.freshId("recorder"), draft.freshId("bundle"));
        draft.add(formats.bundleEncoder(ids.encoder()));
        draft.closeWith(
                Steps.call(ids.encoder(), "finish").with("id", ids.bundle()).with("label", ids.bundle()));
        return ids;
    }

    /// A new bundle in `setup` that the frame executes.
    static String newExecutedBundle(Draft draft) {
        Formats formats = formats(draft);
        var execution = draft.open(RENDER_PASS_ENCODER)
                .filter(pass -> Places.inFrame(pass.at()))
                .flatMap(Definition::groupEnd)
                .orElse(Places.endOf(draft.scene(), Scene.FRAME));
        leavePass(draft);
        draft.moveTo(draft.setupPlace());
        Recorder ids = newBundle(draft, formats);
        draft.addAt(execution, () -> draft.call(renderPass(draft), "executeBundles", "'bundles': [%s]", ids.bundle()));
        return ids.encoder();
    }

    /// The formats that a new pipeline or bundle should have: those at the cursor, or of the frame's last pass.
    static Formats formats(Draft draft) {
        return draft.open(RENDER_PASS_ENCODER, RENDER_BUNDLE_ENCODER)
                .or(() -> lastPassOfFrame(draft))
                .flatMap(encoder -> Formats.of(draft.outline(), encoder))
                .orElseGet(() -> Formats.ofCanvas(draft.scene()));
    }

    /// Whether the encoder at the cursor has had that call since its state was last cleared.
    static boolean hasSet(Draft draft, String encoder, String method) {
        return draft
                .outline()
                .resolve(encoder, draft.cursor())
                .map(Definition::calls)
                .orElse(List.of())
                .reversed()
                .stream()
                .filter(call -> !call.off() && Places.isBefore(call.at(), draft.cursor()))
                .map(Step.Call::method)
                .takeWhile(name -> !name.equals("executeBundles"))
                .anyMatch(method::equals);
    }

    private static Optional<Definition> lastPassOfFrame(Draft draft) {
        return draft.outline().definitions().reversed().stream()
                .filter(found -> found.type() == RENDER_PASS_ENCODER && found.active() && Places.inFrame(found.at()))
                .filter(pass -> pass.groupEnd().isPresent())
                .findFirst();
    }
}
