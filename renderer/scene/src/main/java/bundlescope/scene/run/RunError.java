package bundlescope.scene.run;

import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.diagnostic.Diagnostic;

/// An error that a step raised in one frame. Where a loop raises it again, the first stands for all.
///
/// @param at the step where it surfaces
/// @param cause the step that brought in the offending state
/// @param count how many times the step raised an error of this type in this frame
public record RunError(int frame, Pointer at, Pointer cause, Diagnostic diagnostic, int count) {
    /// `validation`, `out-of-memory`, `internal`, or the exception's name.
    public String type() {
        return diagnostic.type().idlName();
    }

    public String rule() {
        return diagnostic.rule().id();
    }

    public String message() {
        return diagnostic.message();
    }
}
