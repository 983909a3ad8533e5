package bundlescope.vulkan.bundle;

/// Why native mode replayed a bundle instead of running a secondary command buffer.
public enum ReplayReason {
    NEW_BUNDLE(
            "It is new, and recent bundles ran in one submit only. It gets a secondary command buffer if it runs again."),
    NEW_STATE(
            "It has not run with this viewport, scissor, blend constant and stencil reference lately, and a secondary command buffer inherits none of them."),
    NEW_LIST(
            "It is too small for a secondary command buffer of its own, and the list around it, or the viewport, scissor, blend constant or stencil reference, has changed."),
    OPEN_QUERY("An occlusion query is open, and a query cannot span secondary command buffers inside a pass."),
    SHARED_STORAGE(
            "Its pass writes to storage and would need several secondary command buffers, between which no barrier can stand."),
    FRAGMENTED_PASS(
            "Its pass alternates between few bundled draws and other commands, so secondary command buffers would cost more than they save.");

    private final String text;

    ReplayReason(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }
}
