package bundlescope.debugger.minimize;

import bundlescope.debugger.repro.CallEdits;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;

/// Follows calls through the reductions, which move them about. While a scene is minimised, each call's `note` is its
/// pointer in the original: a note has no effect on a run, and travels with its step.
record Provenance(Scene original) {
    /// The original, with its calls marked.
    Scene marked() {
        return CallEdits.map(
                original, call -> call.json().with("note", call.at().toString()));
    }

    /// Where the call at that pointer of a marked scene lay in the original.
    static Pointer of(Scene marked, Pointer at) {
        return marked.step(at).orElse(null) instanceof Step.Call call ? of(call) : at;
    }

    static Pointer of(Step.Call marked) {
        return Pointer.parse(marked.note());
    }

    /// A marked scene with the original's notes again.
    Scene unmarked(Scene marked) {
        return CallEdits.map(marked, call -> {
            JsonObject json = call.json();
            Json note = original.get(of(call).child("note"));
            return note != null ? json.with("note", note) : json.without("note");
        });
    }
}
