package bundlescope.webgpu.type;

/// The winding of a triangle that faces the viewer.
public enum FrontFace implements IdlEnum {
    CCW,
    CW
}
