package bundlescope.debugger.warning;

import bundlescope.debugger.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/// The warnings, with all that is said of each. A test holds `docs/warnings.md` to this table.
public enum WarningRule {
    REPLACED_RESOURCE(
            ReplacedResource::find,
            Evidence.EVENTS,
            "executeBundles",
            "An id that the bundle was recorded with now names a newer pipeline, group or buffer.",
            "A bundle keeps the objects that it was recorded with. Record it again, or write the new data into the old object."),
    BAKED_VALUE(
            BakedValue::find,
            Evidence.EVENTS,
            "the recorded command",
            "Its argument would now come out differently, because a param, the frame or the size has changed.",
            "Counts, offsets and immediates are frozen. Move the value into a buffer, as drawIndirect does, or record the bundle again when it changes."),
    UNREAD_UPLOAD(
            UnreadUpload::find,
            Evidence.ABSENCE,
            "the write",
            "A resource is written frame after frame and no submitted command reads it.",
            "Write the resource that the bundle holds, record the bundle again with this one, or drop the write."),
    UPLOAD_STOPPED(
            UploadStopped::find,
            Evidence.ABSENCE,
            "executeBundles",
            "A resource was written in each of the frames that drew it directly, and is no longer now that a bundle draws it.",
            "A bundle replays commands, not uploads. Move the write out of the code that draws, so that it runs every frame."),
    OVERWRITTEN_UPLOAD(
            OverwrittenUpload::find,
            Evidence.EVENTS,
            "the first write",
            "A command that reads it is encoded, and then a second write replaces its bytes before the submit.",
            "Writes on the queue all come before the next submit. Give each value a range of its own, or submit between the writes."),
    NEVER_WRITTEN(
            NeverWritten::find,
            Evidence.ABSENCE,
            "the draw or dispatch",
            "It reads a uniform, vertex, index or indirect range that nothing ever wrote.",
            "Write the range before the submit, or check the offset. If zeros are meant, say so with clearBuffer."),
    UNSET_BLEND_CONSTANT(
            UnsetBlendConstant::find,
            Evidence.EVENTS,
            "executeBundles",
            "The bundle blends with the constant and this pass has not set it.",
            "A bundle inherits the constant, and each pass starts with zeros. Call setBlendConstant on the pass before executeBundles."),
    OPAQUE_AFTER_BLENDED(
            OpaqueAfterBlended::find,
            Evidence.EVENTS,
            "executeBundles",
            "Its opaque draws follow blended draws that wrote no depth, in one pass.",
            "Run all that is opaque first. Record opaque and blended draws in separate bundles."),
    EMPTY_BUNDLE(
            EmptyBundle::find,
            Evidence.EVENTS,
            "finish",
            "The bundle has no draw.",
            "Record the draws before finish. State that a bundle sets does not reach the pass."),
    UNUSED_BUNDLE(
            UnusedBundle::find,
            Evidence.ABSENCE,
            "finish",
            "The bundle is never executed.",
            "Give it to executeBundles in a pass that is submitted, or do not record it."),
    RECORDED_EVERY_FRAME(
            RecordedEveryFrame::find,
            Evidence.EVENTS,
            "finish",
            "The same commands are recorded frame after frame.",
            "Record the bundle once and keep it. It reads buffers and textures as they are when it runs."),
    BUNDLE_PER_DRAW(
            BundlePerDraw::find,
            Evidence.EVENTS,
            "executeBundles",
            "A pass runs hundreds of bundles of a draw or two each.",
            "Each bundle has a cost of its own and sets all its state anew. Record many draws in each.");

    /// What a warning rests on.
    enum Evidence {
        EVENTS,
        /// That something never happened, which an error may explain: refused work leaves no trace.
        ABSENCE
    }

    /// Looks through a trace for one rule.
    interface Detector {
        void find(Trace trace, Findings findings);
    }

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Detector detector;

    private final Evidence evidence;
    private final String place;
    private final String condition;
    private final String fix;

    WarningRule(Detector detector, Evidence evidence, String place, String condition, String fix) {
        this.detector = detector;
        this.evidence = evidence;
        this.place = place;
        this.condition = condition;
        this.fix = fix;
    }

    public static Optional<WarningRule> named(String id) {
        return Stream.of(values()).filter(rule -> rule.id().equals(id)).findFirst();
    }

    /// The id that reports give, such as `unread-upload`.
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /// The step at which it is reported.
    public String place() {
        return place;
    }

    public String condition() {
        return condition;
    }

    public String fix() {
        return fix;
    }

    /// The findings of every rule, by frame and then by step.
    public static List<Finding> findAll(Trace trace) {
        List<Finding> all = new ArrayList<>();
        for (WarningRule rule : values()) {
            if (rule.evidence == Evidence.EVENTS || trace.errors().isEmpty()) {
                var findings = new Findings(rule, trace);
                rule.detector.find(trace, findings);
                all.addAll(findings.list());
            }
        }
        all.sort(Comparator.comparingInt((Finding finding) -> finding.at().frame())
                .thenComparing(finding -> finding.at().at()));
        return all;
    }
}
