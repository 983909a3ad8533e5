package bundlescope.app.check;

import static bundlescope.app.cli.Terminal.count;

import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Terminal;
import bundlescope.debugger.warning.WarningRule;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.check.Report;
import bundlescope.scene.check.Verdict;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Read;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.diagnostic.Diagnostic;
import java.lang.foreign.ValueLayout;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/// Prints a checked file for people. What repeats from frame to frame is said once.
record CheckPrinter(Terminal terminal, CheckedFile file) {
    private static final int MOST_ENTRIES = 20;
    private static final int SHOWN_BYTES = 32;
    private static final String DETAIL = "      ";

    static void summary(Terminal terminal, List<Integer> statuses) {
        terminal.line("");
        terminal.line(count(statuses.size(), "file") + ": "
                + Collections.frequency(statuses, ExitStatus.AS_EXPECTED) + " as expected, "
                + Collections.frequency(statuses, ExitStatus.NOT_AS_EXPECTED) + " not, "
                + Collections.frequency(statuses, ExitStatus.UNUSABLE) + " could not be checked");
    }

    void print() {
        Report report = file.report();
        List<List<RunError>> errors =
                grouped(report.errors(), error -> List.of(error.at(), error.type(), error.rule()));
        List<List<Warning>> warnings = grouped(report.warnings(), Warning::message);
        terminal.line(file.input().name() + ": " + headline(errors.size(), warnings.size()));
        Set<Pointer> unexpected =
                report.unexpectedErrors().stream().map(RunError::at).collect(Collectors.toSet());
        some(
                report.verdicts().stream().filter(verdict -> !verdict.isMet()).toList(),
                "unmet expectation",
                this::verdict);
        some(
                errors,
                "error",
                repeats -> error(repeats, unexpected.contains(repeats.getFirst().at())));
        some(warnings, "warning", this::warning);
        some(report.reads(), "read", this::read);
        if (file.picture() != null) {
            terminal.line("  picture: " + file.picture());
        }
    }

    private static <T> List<List<T>> grouped(List<T> entries, Function<T, Object> key) {
        return List.copyOf(entries.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private String headline(int errors, int warnings) {
        Report report = file.report();
        SceneException trouble = report.trouble();
        if (trouble != null) {
            return report.status() + ": " + file.input().locate(trouble).getMessage();
        }
        String found = (errors == 0 ? "ok" : count(errors, "error"))
                + (warnings == 0 ? "" : ", " + count(warnings, "warning"));
        if (report.verdicts().isEmpty()) {
            return found;
        }
        long met = report.verdicts().stream().filter(Verdict::isMet).count();
        String verdict;
        if (report.isAsExpected()) {
            verdict = "still reproduces";
        } else if (met == report.verdicts().size()) {
            verdict = "reproduces, but with errors that it does not expect";
        } else {
            verdict = file.differs() ? "does not reproduce" : "cannot be checked in full";
        }
        return verdict + " (" + met + " of " + count(report.verdicts().size(), "expectation") + " met"
                + (found.equals("ok") ? "" : "; " + found.replace("ok, ", "")) + ")";
    }

    private <T> void some(List<T> entries, String noun, Consumer<T> print) {
        entries.stream().limit(MOST_ENTRIES).forEach(print);
        if (entries.size() > MOST_ENTRIES) {
            terminal.line("  and " + count(entries.size() - MOST_ENTRIES, "more " + noun) + "; --json gives all");
        }
    }

    private void verdict(Verdict verdict) {
        terminal.line("  expected " + verdict.wanted() + " at "
                + place(verdict.expectation().at()) + ", but " + verdict.found());
    }

    private void error(List<RunError> repeats, boolean unexpected) {
        RunError error = repeats.getFirst();
        Diagnostic diagnostic = error.diagnostic();
        String kind = error.type().endsWith("Error") ? error.type() : error.type() + " error";
        String mark = file.report().verdicts().isEmpty() ? "" : unexpected ? "unexpected " : "expected ";
        String when = when(error.frame())
                + (error.count() > 1 ? ", " + count(error.count(), "time") : "")
                + (repeats.size() > 1 ? " and " + count(repeats.size() - 1, "later frame") : "");
        terminal.line("  " + mark + kind + " at " + place(error.at()) + ", in " + when + " [" + error.rule() + "]");
        terminal.lines(DETAIL, error.message());
        if (diagnostic.follows()) {
            terminal.line(DETAIL + "follows from: " + place(error.cause()));
            return;
        }
        if (!error.cause().equals(error.at())) {
            terminal.line(DETAIL + "cause: " + place(error.cause()));
        }
        terminal.line(DETAIL + "fix: " + diagnostic.rule().fix());
        terminal.line(DETAIL + "see: " + diagnostic.rule().link());
    }

    private void warning(List<Warning> repeats) {
        Warning warning = repeats.getFirst();
        String more = repeats.size() > 1 ? " and at " + count(repeats.size() - 1, "more step") : "";
        String when = Step.isStep(warning.at()) ? ", in " + when(warning.frame()) : "";
        terminal.line("  warning at " + place(warning.at()) + when + more + " [" + warning.rule() + "]");
        terminal.lines(DETAIL, warning.message());
        WarningRule.named(warning.rule()).ifPresent(rule -> terminal.line(DETAIL + "fix: " + rule.fix()));
    }

    private void read(Read read) {
        int size = read.bytes().size();
        byte[] shown =
                read.bytes().segment().asSlice(0, Math.min(size, SHOWN_BYTES)).toArray(ValueLayout.JAVA_BYTE);
        terminal.line("  read of " + count(size, "byte") + " at " + place(read.at()) + ", in " + when(read.frame()));
        terminal.line(DETAIL + HexFormat.ofDelimiter(" ").formatHex(shown) + (size > SHOWN_BYTES ? " ..." : ""));
    }

    /// `/frame/6 (line 23, encoder.finish)`.
    private String place(Pointer at) {
        String call = file.scene().get(at.child("call")) instanceof JsonString(String text) ? ", " + text : "";
        return at + " (line " + file.input().lineOf(at) + call + ")";
    }

    private static String when(int frame) {
        return frame < 0 ? "setup" : "frame " + frame;
    }
}
