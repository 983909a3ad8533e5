package bundlescope.debugger.trace;

import java.util.List;

/// A submitted draw, dispatch, copy or bundle, or the attachments of a pass.
///
/// @param origin the call that put it in its command buffer: for a bundle, the `executeBundles`
/// @param submit the origin of the `submit` that ran it
/// @param uses for a bundle, the same list each time that it runs
public record Operation(Kind kind, int origin, int submit, int frame, List<Use> uses) {
    public enum Kind {
        DRAW,
        BUNDLE,
        OTHER
    }
}
