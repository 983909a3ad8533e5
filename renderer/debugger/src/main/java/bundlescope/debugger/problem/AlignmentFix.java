package bundlescope.debugger.problem;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.Trace;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.encoder.DrawRule;
import bundlescope.webgpu.resource.BufferRule;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Rounds an offset up to its alignment, or the stride of an offset such as `i * 32`. A write that put data at just
/// that offset of the same buffer moves with it.
final class AlignmentFix {
    private static final Pattern STRIDE = Pattern.compile("(\\w+ ?\\* ?)(\\d{1,9})|(\\d{1,9})( ?\\* ?\\w+)");

    private final long value;
    private final long alignment;

    private AlignmentFix(long value, long alignment) {
        this.value = value;
        this.alignment = alignment;
    }

    static Optional<QuickFix> propose(Trace trace, Diagnostic error) {
        boolean isOffset = error.rule() == DrawRule.DYNAMIC_OFFSET_ALIGNMENT
                || (error.rule() == BufferRule.BUFFER_ALIGNMENT
                        && String.valueOf(error.values().get("what"))
                                .toLowerCase(Locale.ROOT)
                                .contains("offset"));
        if (isOffset
                && error.values().get("value") instanceof Number value
                && error.values().get("alignment") instanceof Number alignment) {
            return trace.callOf(error.cause())
                    .flatMap(step ->
                            new AlignmentFix(value.longValue(), alignment.longValue()).fix(trace.scene(), step));
        }
        return Optional.empty();
    }

    private Optional<QuickFix> fix(Scene scene, Step.Call step) {
        Map<Pointer, Json> offsets = new LinkedHashMap<>();
        collect(step.json(), step.at(), false, offsets);
        if (offsets.size() != 1) {
            return Optional.empty();
        }
        Pointer at = offsets.keySet().iterator().next();
        Json written = requireNonNull(scene.get(at));
        Json aligned = requireNonNull(offsets.get(at));
        Set<String> buffers = buffersOf(scene, step);
        Scene fixed = scene.replace(at, aligned);
        for (Step.Call write : scene.activeCalls()
                .filter(call -> call.method().equals("writeBuffer"))
                .toList()) {
            if (buffers.contains(write.json().text("buffer", ""))
                    && written.equals(write.json().get("bufferOffset"))) {
                fixed = fixed.replace(write.at().child("bufferOffset"), aligned);
            }
        }
        return Optional.of(new QuickFix("Align the offset to " + alignment, new Edit(fixed, step.at())));
    }

    /// Finds the offsets within a value that can be the one at fault, each with its aligned form.
    private void collect(Json json, Pointer at, boolean isOffset, Map<Pointer, Json> into) {
        switch (json) {
            case JsonObject object ->
                object.forEach((key, member) -> {
                    if (!key.startsWith("data") && !key.equals("repeat") && !key.equals("write")) {
                        collect(member, at.child(key), isOffset || key.matches(".*[oO]ffset(s|sData)?"), into);
                    }
                });
            case JsonArray array ->
                IntStream.range(0, array.size())
                        .forEach(index -> collect(array.get(index), at.child(index), isOffset, into));
            case JsonNumber(double number)
            when isOffset && (long) number == value -> into.put(at, Json.of((double) roundedUp(value)));
            case JsonString(String text)
            when isOffset -> alignedStride(text).ifPresent(aligned -> into.put(at, Json.of(aligned)));
            default -> {}
        }
    }

    private Optional<String> alignedStride(String expression) {
        Matcher product = STRIDE.matcher(expression);
        if (!product.matches()) {
            return Optional.empty();
        }
        int group = product.group(2) != null ? 2 : 3;
        long stride = Long.parseLong(product.group(group));
        return stride % alignment == 0
                ? Optional.empty()
                : Optional.of(expression.substring(0, product.start(group))
                        + roundedUp(stride)
                        + expression.substring(product.end(group)));
    }

    private long roundedUp(long number) {
        return Math.ceilDiv(number, alignment) * alignment;
    }

    /// The ids that the step names, and for `setBindGroup`, those in its group.
    private static Set<String> buffersOf(Scene scene, Step.Call step) {
        Step.Call holder = Outline.of(scene)
                .resolve(step.json().text("bindGroup", ""), step.at())
                .map(Definition::step)
                .orElse(step);
        return Uses.of(holder).ids().stream()
                .map(use -> scene.get(use.at()))
                .filter(JsonString.class::isInstance)
                .map(id -> ((JsonString) id).value())
                .collect(Collectors.toSet());
    }
}
