package bundlescope.scene.check;

import bundlescope.scene.Expectation;
import bundlescope.scene.Warning;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Read;
import bundlescope.scene.run.RunError;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Holds expectations against a report.
final class Verdicts {
    /// Drivers round and filter differently, by up to this much in a channel.
    private static final int PIXEL_TOLERANCE = 3;

    private final Map<Pointer, List<RunError>> errors;
    private final Map<Pointer, List<Warning>> warnings;
    private final Map<Pointer, List<Read>> reads;
    private final @Nullable Picture picture;
    private final boolean drawn;

    /// @param drawn whether a GPU did the work
    Verdicts(Report report, boolean drawn) {
        errors = report.errors().stream().collect(Collectors.groupingBy(RunError::at));
        warnings = report.warnings().stream().collect(Collectors.groupingBy(Warning::at));
        reads = report.reads().stream().collect(Collectors.groupingBy(Read::at));
        picture = report.picture();
        this.drawn = drawn;
    }

    List<Verdict> on(List<Expectation> expectations) {
        return expectations.stream().map(this::on).toList();
    }

    private Verdict on(Expectation expectation) {
        return switch (expectation) {
            case Expectation.RaisesError(Pointer at, String type) ->
                among(
                        expectation,
                        "error",
                        type,
                        errors.getOrDefault(at, List.of()).stream().map(RunError::type));
            case Expectation.RaisesWarning(Pointer at, String rule) ->
                among(
                        expectation,
                        "warning",
                        rule,
                        warnings.getOrDefault(at, List.of()).stream().map(Warning::rule));
            case Expectation.ReadsData data -> drawn ? data(data) : unchecked(data, "the data");
            case Expectation.ShowsPixel pixel -> drawn ? pixel(pixel) : unchecked(pixel, describe(pixel));
        };
    }

    private static Verdict among(Expectation expectation, String kind, String wanted, Stream<String> raised) {
        List<String> found = raised.distinct().toList();
        String instead = found.isEmpty() ? "there is no " + kind : "there is only " + String.join(" and ", found);
        return verdict(expectation, found.contains(wanted), "the " + kind + " " + wanted, instead);
    }

    private Verdict data(Expectation.ReadsData expectation) {
        MemorySegment wanted = Program.bytesOf(expectation.data());
        List<Read> found = reads.getOrDefault(expectation.at(), List.of());
        boolean met = found.stream().anyMatch(read -> read.bytes().segment().mismatch(wanted) < 0);
        String instead = found.isEmpty()
                ? "the step reads nothing"
                : difference(expectation.data(), wanted, found.getLast().bytes().segment());
        return verdict(expectation, met, wanted.byteSize() + " bytes of data", instead);
    }

    private static String difference(Json data, MemorySegment wanted, MemorySegment read) {
        long offset = wanted.mismatch(read);
        if (offset < 0 || wanted.byteSize() != read.byteSize()) {
            return "the step reads " + read.byteSize() + " bytes";
        }
        ElementType type = ElementType.withKey(data instanceof JsonObject object ? object.key(0) : "")
                .orElse(ElementType.U8);
        long index = offset / type.bytes();
        return type.key() + " element " + index + " is " + type.describe(read, index) + ", not "
                + type.describe(wanted, index);
    }

    private Verdict pixel(Expectation.ShowsPixel pixel) {
        if (picture == null || !picture.contains(pixel.x(), pixel.y())) {
            return verdict(
                    pixel,
                    false,
                    describe(pixel),
                    picture == null ? "there is no picture" : "that lies outside " + picture);
        }
        List<Integer> found = picture.rgba(pixel.x(), pixel.y());
        boolean met = IntStream.range(0, found.size())
                .allMatch(c -> Math.abs(found.get(c) - pixel.rgba().get(c)) <= PIXEL_TOLERANCE);
        return verdict(pixel, met, describe(pixel), "it is " + found);
    }

    private static String describe(Expectation.ShowsPixel pixel) {
        return pixel.rgba() + " at pixel " + pixel.x() + ", " + pixel.y();
    }

    private static Verdict verdict(Expectation expectation, boolean met, String wanted, String instead) {
        return new Verdict(expectation, met ? Verdict.Outcome.MET : Verdict.Outcome.UNMET, wanted, met ? "" : instead);
    }

    private static Verdict unchecked(Expectation expectation, String wanted) {
        return new Verdict(expectation, Verdict.Outcome.UNCHECKED, wanted, "that takes a Vulkan device to check");
    }
}
