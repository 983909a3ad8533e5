package bundlescope.debugger.lesson;

import bundlescope.scene.json.JsonObject;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Read;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// One thing that a run must do. It looks at the outcome and never at the steps, so any way to get there counts.
sealed interface Goal {
    String NO_DEVICE = "This takes a Vulkan device to check.";

    /// The goal in a few words.
    String text();

    /// What is still missing, or nothing if the goal is met.
    Optional<String> missing(Outcome work, Outcome solution);

    static Goal of(JsonObject json) {
        String text = json.text("goal", "");
        return switch (json.text("same", "")) {
            case "picture" -> new SamePictures(text);
            case "read" -> new SameRead(text);
            default ->
                new Count(
                        text,
                        Measure.valueOf(json.text("count", "").replace('-', '_').toUpperCase(Locale.ROOT)),
                        json.number("min", 0),
                        json.number("max", Double.POSITIVE_INFINITY));
        };
    }

    record NoErrors() implements Goal {
        @Override
        public String text() {
            return "No errors";
        }

        @Override
        public Optional<String> missing(Outcome work, Outcome solution) {
            return work.trace().errors().stream().findFirst().map(error -> error.message());
        }
    }

    record Count(String text, Measure measure, double min, double max) implements Goal {
        @Override
        public Optional<String> missing(Outcome work, Outcome solution) {
            long count = measure.in(work);
            return count >= min && count <= max ? Optional.empty() : Optional.of(measure.describe(count));
        }
    }

    /// The last read gives the whole numbers that the solution's does.
    record SameRead(String text) implements Goal {
        @Override
        public Optional<String> missing(Outcome work, Outcome solution) {
            if (solution.pictures().isEmpty()) {
                return Optional.of(NO_DEVICE);
            }
            if (work.reads().isEmpty()) {
                return Optional.of("Nothing is read back.");
            }
            Read read = work.reads().getLast();
            return read.bytes().equals(solution.reads().getLast().bytes())
                    ? Optional.empty()
                    : Optional.of("It gives " + numbers(read) + ".");
        }

        private static String numbers(Read read) {
            long whole = read.bytes().size() / Integer.BYTES * (long) Integer.BYTES;
            return Arrays.stream(read.bytes().segment().asSlice(0, whole).toArray(ValueLayout.JAVA_INT_UNALIGNED))
                    .limit(8)
                    .mapToObj(Integer::toUnsignedString)
                    .collect(Collectors.joining(", "));
        }
    }

    /// Each frame looks as the solution's does on the same device.
    record SamePictures(String text) implements Goal {
        private static final int CHANNEL_TOLERANCE = 3;
        private static final double SHARE_TOLERANCE = 0.0005;

        @Override
        public Optional<String> missing(Outcome work, Outcome solution) {
            List<Picture> wanted = solution.pictures();
            if (wanted.isEmpty()) {
                return Optional.of(NO_DEVICE);
            }
            if (work.pictures().size() < wanted.size()) {
                return Optional.of("A frame draws nothing to the canvas.");
            }
            return IntStream.range(0, wanted.size())
                    .mapToObj(frame -> difference(work.pictures().get(frame), wanted.get(frame))
                            .map(how -> (frame == 0 ? "The picture " : "A later picture ") + how))
                    .flatMap(Optional::stream)
                    .findFirst();
        }

        private static Optional<String> difference(Picture drawn, Picture wanted) {
            if (drawn.width() != wanted.width() || drawn.height() != wanted.height()) {
                return Optional.of("is %d × %d, not %d × %d."
                        .formatted(drawn.width(), drawn.height(), wanted.width(), wanted.height()));
            }
            double share = (double) IntStream.range(0, wanted.argb().length)
                            .filter(pixel -> differ(drawn.argb()[pixel], wanted.argb()[pixel]))
                            .count()
                    / wanted.argb().length;
            return share <= SHARE_TOLERANCE
                    ? Optional.empty()
                    : Optional.of(
                            "differs from the goal in %d%% of its pixels.".formatted((int) Math.ceil(share * 100)));
        }

        private static boolean differ(int one, int other) {
            return one != other
                    && IntStream.of(0, 8, 16)
                            .anyMatch(shift ->
                                    Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > CHANNEL_TOLERANCE);
        }
    }
}
