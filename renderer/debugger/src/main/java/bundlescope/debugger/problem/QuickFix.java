package bundlescope.debugger.problem;

import bundlescope.scene.edit.Edit;

/// An edit that removes an error.
///
/// @param title what it does, as a button says it
public record QuickFix(String title, Edit edit) {}
