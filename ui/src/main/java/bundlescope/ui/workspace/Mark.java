package bundlescope.ui.workspace;

import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Tone;

/// A problem, as much of it as is needed to mark its place in a tree or a text.
///
/// @param at the step where it surfaces, or the value at fault in a scene that cannot be read
/// @param cause the step that brought it about, which may be the same
/// @param tone `DANGER` for an error, `WARNING` for a warning
public record Mark(Pointer at, Pointer cause, Tone tone, String message) {}
