package bundlescope.scene.check;

import bundlescope.scene.Warning;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;

/// Finds warnings in what one run does.
public interface Inspector {
    /// Opens the run to be checked, with whatever the inspector needs to watch it.
    Run open(Program program, Adapter adapter, Mode mode);

    /// What it found, asked once after the last frame and before the run is closed.
    List<Warning> warnings();
}
