package bundlescope.debugger.repro;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.Adapter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// A run from the start that shows again what the user sees, in few frames. The window may have played thousands.
///
/// @param scene with `frames` set to the length of that run
public record Sighting(Scene scene, Report report, List<Symptom.OfPixel> pixels) {
    public static final Pointer FRAMES = Pointer.ROOT.child("frames");

    /// What the user sees.
    ///
    /// @param frames how many frames have run
    /// @param problems the steps that have an error or a warning
    public record Seen(int frames, Set<Pointer> problems, List<Symptom.OfPixel> pixels) {
        private boolean isIn(Report report) {
            Set<Pointer> found =
                    Symptom.problemsOf(report).stream().map(Symptom.Problem::at).collect(Collectors.toSet());
            return found.containsAll(problems) && pixels.stream().allMatch(pixel -> pixel.isIn(report));
        }
    }

    /// Tries runs of growing length, up to the scene's own or the user's. If none shows it all, the pixels win: they
    /// belong to one frame, while a later frame may bring the rest.
    ///
    /// @throws SceneException if the scene cannot be run
    public static Sighting of(Scene scene, Seen seen, Check check, Adapter adapter) {
        int longest = Math.max(seen.frames(), scene.framesToCheck());
        for (int frames = 1; ; frames = Math.min(longest, frames < Scene.DEFAULT_FRAMES ? frames + 1 : frames * 4)) {
            Sighting sighting = run(scene, frames, seen, check, adapter);
            if (seen.isIn(sighting.report())) {
                return sighting.cutAfterLastProblem(seen, check, adapter);
            }
            if (frames >= longest) {
                return seen.pixels().isEmpty() ? sighting : run(scene, seen.frames(), seen, check, adapter);
            }
        }
    }

    /// The errors, warnings and pixels.
    public List<Symptom> symptoms() {
        return Stream.<Symptom>concat(Symptom.problemsOf(report).stream(), pixels.stream())
                .toList();
    }

    private Sighting cutAfterLastProblem(Seen seen, Check check, Adapter adapter) {
        int needed = 1
                + Symptom.problemsOf(report).stream()
                        .mapToInt(Symptom.Problem::frame)
                        .max()
                        .orElse(0);
        if (needed <= Scene.DEFAULT_FRAMES || needed >= scene.framesToCheck()) {
            return this;
        }
        Sighting shorter = run(scene, needed, seen, check, adapter);
        return seen.isIn(shorter.report()) ? shorter : this;
    }

    private static Sighting run(Scene scene, int frames, Seen seen, Check check, Adapter adapter) {
        Scene limited = scene.frame().isEmpty() ? scene : scene.replace(FRAMES, Json.of(frames));
        Report report = check.run(limited, adapter);
        if (report.trouble() != null) {
            throw report.trouble();
        }
        return new Sighting(limited, report, seen.pixels());
    }
}
