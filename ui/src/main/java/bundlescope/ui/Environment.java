package bundlescope.ui;

import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import bundlescope.webgpu.backend.Adapter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// What the window needs from the application around it.
///
/// @param adapters opens the GPU, or throws with the reason why there is none; called once, off the FX thread
/// @param open the file or the sample to open at the start; null for the usual first sample
/// @param settingsFolder usually [Settings#usualFolder()]
public record Environment(
        Supplier<? extends Adapter> adapters,
        List<SampleScene> samples,
        @Nullable Source open,
        Path settingsFolder,
        String version) {}
