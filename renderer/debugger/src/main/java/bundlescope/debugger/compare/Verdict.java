package bundlescope.debugger.compare;

import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.debugger.text.Times;
import bundlescope.debugger.text.Words;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// A comparison in words, the same in the window and on the command line.
public final class Verdict {
    /// What a call from JavaScript costs a browser, roughly. Java does not pay it.
    private static final long BROWSER_CALL_NANOS = 1_000;

    /// With fewer calls saved than this, what they cost a browser is not worth a word.
    private static final long CALLS_WORTH_NOTING = 100;

    private static final long NOISY_NANOS = 20_000;
    private static final double ALL = 0.95;

    private Verdict() {}

    /// One sentence. It rests on direct against replay and on the calls saved, never on native.
    public static String of(Comparison result) {
        String direct = Times.format(result.timing(Mode.DIRECT).cpu().median());
        String replay = Times.format(result.timing(Mode.REPLAY).cpu().median());
        boolean whatIf = result.rivals().whatIf();
        String bundles = whatIf ? "Bundles would" : "Bundles";
        String calls = calls(result);
        String yet = result.callsSaved() >= CALLS_WORTH_NOTING ? "but " : "and ";
        return switch (result.saving().kind()) {
            case GAIN ->
                "%s cut a frame's CPU time from %s to %s (%s) and %s%s."
                        .formatted(bundles, direct, replay, ratio(result.speedUp(Mode.REPLAY)), calls, payOff(result));
            case LOSS ->
                "%s raise a frame's CPU time here from %s to %s, %s.".formatted(bundles, direct, replay, yet + calls);
            case NONE -> "%s make no measurable difference to the CPU time here, %s.".formatted(bundles, yet + calls);
            case UNKNOWN ->
                "%s %s; %s too few to tell whether the CPU time differs."
                        .formatted(
                                bundles, calls, result.rounds() == 1 ? "1 frame is" : result.rounds() + " frames are");
        };
    }

    /// What a reader must know to trust the figures, a sentence each.
    public static List<String> cautions(Comparison result) {
        var cautions = new ArrayList<String>();
        if (!result.identical()) {
            cautions.add("The modes drew different pictures, so they may not have done the same work.");
        }
        Difference saving = result.saving();
        long doubt = Math.max(saving.high(), -saving.low());
        if (saving.kind() == Difference.Kind.NONE
                && doubt
                        > Math.max(NOISY_NANOS, result.timing(Mode.DIRECT).cpu().median() / 4)) {
            cautions.add("The times are uneven, as on a busy machine: the saving may be anything from "
                    + Times.format(saving.low()) + " to " + Times.format(saving.high()) + ".");
        }
        if (result.callsSaved() >= CALLS_WORTH_NOTING) {
            cautions.add(
                    "A browser pays about 1 µs for each call from JavaScript, which Java does not. So it gains more"
                            + " than replay does here, and breaks even sooner.");
        }
        double again = result.rivals().census().recordedAgain();
        if (again > 0 && again < ALL) {
            cautions.add("Bundles are recorded again as the scene plays, which is counted: "
                    + Times.format(result.timing(Mode.REPLAY).recording()) + " a frame on average.");
        }
        if (result.device().kind() == AdapterInfo.Kind.SOFTWARE) {
            cautions.add(
                    "The device is a software rasterizer: its CPU times are a guide, but its frame times say little"
                            + " about a GPU.");
        }
        return cautions;
    }

    /// What a mode stands for, in a few words.
    public static String meaningOf(Mode mode) {
        return switch (mode) {
            case DIRECT -> "without bundles";
            case REPLAY -> "as browsers do";
            case NATIVE -> "Vulkan's ceiling";
        };
    }

    /// What was timed, and on what.
    public static String method(Comparison result) {
        String whatIf = result.rivals().whatIf() ? " The scene runs no bundle, so its steady draws were bundled." : "";
        return "Medians of " + Words.count(result.rounds(), "frame") + " in each mode on "
                + result.device().name() + ". No browser reaches native." + whatIf;
    }

    /// What a browser timed, and on what.
    public static String method(BrowserFigures figures) {
        return figures.browser() + " measured its own figures"
                + (figures.adapter().isEmpty() ? "" : " on " + figures.adapter())
                + (figures.software() ? ", a software rasterizer" : "")
                + (figures.isolated() ? "" : ", with a coarse timer")
                + ". Script is the time in JavaScript; Frame adds its GPU process and the GPU.";
    }

    /// `2.4×`, `120×`.
    public static String ratio(double times) {
        return String.format(Locale.ROOT, times >= 9.95 ? "%,.0f×" : "%.1f×", times);
    }

    private static String calls(Comparison result) {
        long saved = result.callsSaved();
        String count = saved == 0
                ? "save no call"
                : (saved > 0 ? "save " : "add ") + Words.count(Math.abs(saved), "call") + " a frame";
        if (saved >= CALLS_WORTH_NOTING) {
            return count + ", worth roughly " + Times.format(roughly(saved * BROWSER_CALL_NANOS)) + " in a browser";
        }
        boolean again = result.rivals().census().recordedAgain() >= ALL;
        return count + (again ? ", as they are recorded again in every frame" : "");
    }

    /// Cut to two figures.
    private static long roughly(long nanos) {
        return new BigDecimal(nanos, new MathContext(2)).longValue();
    }

    private static String payOff(Comparison result) {
        return result.recordingNanos() == 0
                ? ""
                : "; recording pays off after "
                        + Words.count(result.framesToPayOff().orElseThrow(), "frame");
    }
}
