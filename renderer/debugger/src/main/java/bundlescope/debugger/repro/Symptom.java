package bundlescope.debugger.repro;

import bundlescope.scene.Warning;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.RunError;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// One thing that a run shows, and that a repro file should keep showing.
public sealed interface Symptom {
    /// In a few words, for a sentence such as "kept the ...".
    String describe();

    /// An error or a warning.
    sealed interface Problem extends Symptom {
        /// Where it surfaces.
        Pointer at();

        String rule();

        String message();

        /// -1 for setup.
        int frame();
    }

    record OfError(RunError error) implements Problem {
        @Override
        public Pointer at() {
            return error.at();
        }

        @Override
        public String rule() {
            return error.rule();
        }

        @Override
        public String message() {
            return error.message();
        }

        @Override
        public int frame() {
            return error.frame();
        }

        @Override
        public String describe() {
            return "error " + error.rule();
        }
    }

    record OfWarning(Warning warning) implements Problem {
        @Override
        public Pointer at() {
            return warning.at();
        }

        @Override
        public String rule() {
            return warning.rule();
        }

        @Override
        public String message() {
            return warning.message();
        }

        @Override
        public int frame() {
            return warning.frame();
        }

        @Override
        public String describe() {
            return "warning " + warning.rule();
        }
    }

    /// The colour that the last frame leaves at a pixel.
    record OfPixel(int x, int y, List<Integer> rgba) implements Symptom {
        /// Empty if the picture has no such pixel.
        public static Optional<OfPixel> in(Picture picture, int x, int y) {
            return picture.contains(x, y) ? Optional.of(new OfPixel(x, y, picture.rgba(x, y))) : Optional.empty();
        }

        public boolean isIn(Report report) {
            Picture picture = report.picture();
            return picture != null && in(picture, x, y).equals(Optional.of(this));
        }

        @Override
        public String describe() {
            return "colour " + rgba + " at pixel " + x + ", " + y;
        }
    }

    /// The errors and then the warnings of a report, each at its first appearance.
    static List<Problem> problemsOf(Report report) {
        Map<List<Object>, Problem> firsts = new LinkedHashMap<>();
        Stream.concat(
                        report.errors().stream().map(OfError::new),
                        report.warnings().stream().map(OfWarning::new))
                .forEach(problem -> firsts.putIfAbsent(List.of(problem.at(), problem.rule()), problem));
        return List.copyOf(firsts.values());
    }
}
