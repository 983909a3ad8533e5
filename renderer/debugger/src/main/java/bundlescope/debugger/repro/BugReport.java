package bundlescope.debugger.repro;

import bundlescope.debugger.export.JavaScript;
import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.RunError;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/// A sighting as Markdown for an issue tracker: the symptoms, the steps at fault as JavaScript, and the repro file.
public final class BugReport {
    /// GitHub takes 65,536 characters in an issue.
    private static final int LONGEST_FILE = 40_000;

    private static final int MOST_SYMPTOMS = 8;
    private static final int MOST_LINES_OF_STEP = 20;
    private static final Pattern PUNCTUATION = Pattern.compile("[\\\\`*_\\[\\]<>&#|~@$!]");
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final Sighting sighting;
    private final ReproFile.Setting setting;
    private final JavaScript script;
    private final StringBuilder out = new StringBuilder();

    private BugReport(Sighting sighting, ReproFile.Setting setting) {
        this.sighting = sighting;
        this.setting = setting;
        script = new JavaScript(sighting.scene(), Set.of());
    }

    public static String markdown(Sighting sighting, ReproFile.Setting setting) {
        return new BugReport(sighting, setting).write();
    }

    private String write() {
        Scene scene = sighting.scene();
        paragraph("## " + text(scene.title().isBlank() ? "A WebGPU scene" : scene.title()));
        paragraph("### What happens");
        List<Symptom> symptoms = sighting.symptoms().stream()
                .filter(symptom -> !(symptom instanceof Symptom.OfError(RunError error)
                        && error.diagnostic().follows()))
                .toList();
        symptoms.stream().limit(MOST_SYMPTOMS).forEach(this::symptom);
        if (symptoms.isEmpty()) {
            paragraph("No error and no warning.");
        } else if (symptoms.size() > MOST_SYMPTOMS) {
            paragraph("And " + (symptoms.size() - MOST_SYMPTOMS) + " more, which the file lists.");
        }
        paragraph("### Where");
        paragraph("Bundlescope "
                + text(setting.version() + " on " + setting.adapter().name() + ", "
                        + setting.adapter().driver()) + ".");
        paragraph("### To reproduce");
        file(ReproFile.of(sighting, setting).text());
        return out.toString().strip() + "\n";
    }

    private void symptom(Symptom symptom) {
        switch (symptom) {
            case Symptom.OfError(RunError error) -> {
                problem("Error", new Symptom.OfError(error));
                if (!error.cause().equals(error.at())) {
                    paragraph("Caused by `" + error.cause() + "`:");
                    step(error.cause());
                }
            }
            case Symptom.OfWarning warning -> problem("Warning", warning);
            case Symptom.OfPixel pixel -> paragraph("The last frame leaves the " + text(pixel.describe()) + ".");
        }
    }

    private void problem(String kind, Symptom.Problem problem) {
        String when = problem.frame() < 0 ? "setup" : "frame " + problem.frame();
        paragraph("**" + kind + "** `" + problem.rule() + "` in " + when + ", at "
                + text(problem.at().toString()) + ": " + text(problem.message()));
        step(problem.at());
    }

    private void step(Pointer at) {
        sighting.scene().step(at).ifPresent(step -> paragraph(fenced("js", script.step(step, MOST_LINES_OF_STEP))));
    }

    private void file(String json) {
        String check = "run `bundlescope check repro.json`, or open it in Bundlescope.";
        if (json.length() > LONGEST_FILE) {
            paragraph(String.format(
                    Locale.ROOT,
                    "The scene has %,d characters, too many to paste here. Attach it from “Save as repro”, then %s",
                    json.length(),
                    check));
        } else {
            paragraph("Save this as `repro.json` and " + check);
            paragraph("<details><summary>repro.json</summary>");
            paragraph(fenced("json", json.strip()));
            paragraph("</details>");
        }
    }

    private void paragraph(String markdown) {
        out.append(markdown).append("\n\n");
    }

    /// Text that stays text, on one line.
    private static String text(String plain) {
        return PUNCTUATION.matcher(CONTROLS.matcher(plain).replaceAll(" ")).replaceAll("\\\\$0");
    }

    private static String fenced(String language, String code) {
        int longest = BACKTICKS
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + language + "\n" + code + "\n" + fence;
    }
}
