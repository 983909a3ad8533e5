package bundlescope.scene.run;

import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.Pointer;

/// The bytes that a `getMappedRange` step read.
public record Read(int frame, Pointer at, JsonBytes bytes) {}
