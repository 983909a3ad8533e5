package bundlescope.debugger.resource;

/// What of a texel a picture shows.
public enum Channel {
    RGB,
    RED,
    GREEN,
    BLUE,
    ALPHA
}
