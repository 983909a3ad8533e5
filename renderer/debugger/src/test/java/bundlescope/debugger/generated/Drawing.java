package bundlescope.debugger.generated;

import bundlescope.debugger.generated.Stock.Look;
import bundlescope.debugger.generated.Stock.Targets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Makes up valid bundles and render passes. Passes draw to the canvas and to `image0`, and sample `image1`.
final class Drawing {
    private record Bundle(String id, Targets targets, boolean readOnly) {}

    private final Script script;
    private final Stock stock;
    private final List<Targets> kinds;
    private final List<Bundle> bundles = new ArrayList<>();

    Drawing(Script script, Stock stock) {
        this.script = script;
        this.stock = stock;
        Targets usual = script.anyOf(Stock.TARGETS);
        kinds = List.of(usual, usual, usual, script.anyOf(Stock.TARGETS));
    }

    void newBundle() {
        bundles.add(new Bundle("bundle" + bundles.size(), script.anyOf(kinds), script.oneIn(3)));
        record(bundles.getLast());
    }

    void recordABundleAgain() {
        record(script.anyOf(bundles));
    }

    private void record(Bundle bundle) {
        Targets targets = bundle.targets;
        script.call(
                "recorder = device.createRenderBundleEncoder",
                "colorFormats: [{repeat: %s, do: ['rgba8unorm']}], sampleCount: %s%s",
                targets.colors(),
                targets.samples(),
                targets.depthStencil().isEmpty()
                        ? ""
                        : ", depthStencilFormat: '%s', depthReadOnly: %s, stencilReadOnly: %<s"
                                .formatted(targets.depthStencil(), bundle.readOnly));
        Set<String> set = new HashSet<>();
        script.times(0, 4, () -> draw("recorder", targets, bundle.readOnly, set));
        script.call(bundle.id + " = recorder.finish");
    }

    void pass() {
        Targets targets = script.anyOf(kinds);
        boolean readOnly = !targets.depthStencil().isEmpty() && script.oneIn(4);
        script.call(
                "pass = encoder.beginRenderPass",
                "colorAttachments: [%s]%s, occlusionQuerySet: '%s'",
                colors(targets),
                depthStencil(targets, readOnly),
                stock.queries());
        List<Bundle> fitting = bundles.stream()
                .filter(bundle -> bundle.targets.equals(targets) && (bundle.readOnly || !readOnly))
                .toList();
        Set<String> set = new HashSet<>();
        for (int part = script.below(6); part >= 0; part--) {
            boolean isQueried = script.oneIn(8);
            if (isQueried) {
                script.call("pass.beginOcclusionQuery", "queryIndex: %s", part);
            }
            script.times(0, 2, this::inheritedState);
            if (script.oneIn(3)) {
                draw("pass", targets, readOnly, set);
            } else {
                List<String> list = new ArrayList<>();
                script.times(
                        0,
                        fitting.isEmpty() ? 0 : 3,
                        () -> list.add(script.oneOf(
                                        "'%s'", "'%s'", "{if: 'frame & 1', do: ['%s']}", "{repeat: 40, do: ['%s']}")
                                .formatted(script.anyOf(fitting).id)));
                script.call("pass.executeBundles", "bundles: %s", list);
                set.clear();
            }
            if (isQueried) {
                script.call("pass.endOcclusionQuery");
            }
        }
        script.call("pass.end");
    }

    private String colors(Targets targets) {
        String first = script.oneIn(3) ? stock.view("image0", 0, 0) : "screen";
        return targets.samples() > 1
                ? color(
                        stock.attachment("rgba8unorm", targets.samples()),
                        script.oneIn(4) ? "" : ", resolveTarget: '" + first + "'")
                : color(first, "") + (targets.colors() > 1 ? ", " + color(stock.view("image0", 0, 1), "") : "");
    }

    private String color(String view, String more) {
        return "{view: '%s', clearValue: [%s, 0, 1, 1], loadOp: '%s', storeOp: '%s'%s}"
                .formatted(view, script.below(2), loadOp(), storeOp(), more);
    }

    private String depthStencil(Targets targets, boolean readOnly) {
        if (targets.depthStencil().isEmpty()) {
            return "";
        }
        String depth = readOnly
                ? "depthReadOnly: true"
                : "depthClearValue: 1, depthLoadOp: '%s', depthStoreOp: '%s'".formatted(loadOp(), storeOp());
        String stencil = readOnly
                ? "stencilReadOnly: true"
                : "stencilClearValue: 1, stencilLoadOp: '%s', stencilStoreOp: '%s'".formatted(loadOp(), storeOp());
        return ", depthStencilAttachment: {view: '%s', %s%s}"
                .formatted(
                        stock.attachment(targets.depthStencil(), targets.samples()),
                        depth,
                        targets.hasStencil() ? ", " + stencil : "");
    }

    private String loadOp() {
        return script.oneOf("clear", "load");
    }

    private String storeOp() {
        return script.oneIn(8) ? "discard" : "store";
    }

    private void inheritedState() {
        String small = script.oneOf("0", "2", "'frame'", "'frame % 2'");
        switch (script.below(5)) {
            case 0 ->
                script.call(
                        "pass.setViewport",
                        "x: %s, y: %s, width: %s, height: 16, minDepth: 0, maxDepth: %s",
                        small,
                        script.oneOf(-4, 0, 4),
                        script.oneOf(0, 8, 16, 16, 32),
                        script.oneOf(0.5, 1.0));
            case 1 ->
                script.call(
                        "pass.setScissorRect",
                        "x: %s, y: %s, width: %s, height: 12",
                        small,
                        script.below(5),
                        script.oneOf(0, 7, 12, 12));
            case 2 ->
                script.call("pass.setBlendConstant", "color: [1, %s, 0, 1]", script.oneOf("0", "1", "'frame % 2'"));
            case 3 -> script.call("pass.setStencilReference", "reference: %s", small);
            default -> script.call("pass.insertDebugMarker", "markerLabel: 'mark'");
        }
    }

    /// A draw, after whatever state it needs and `set` lacks, and some that it does not lack.
    private void draw(String encoder, Targets targets, boolean readOnly, Set<String> set) {
        Look look = script.anyOf(Stream.of(Look.values())
                .filter(candidate -> !readOnly || !candidate.writesDepth())
                .toList());
        int kind = script.below(4);
        List<Runnable> calls = new ArrayList<>();
        calls.add(() -> script.call(encoder + ".setPipeline", "pipeline: '%s'", stock.pipeline(targets, look)));
        if (set.add("data") || script.oneIn(2)) {
            calls.add(() -> script.call(
                    encoder + ".setBindGroup",
                    "index: 0, bindGroup: '%s', "
                            + script.oneOf(
                                    "dynamicOffsets: [%s]",
                                    "dynamicOffsetsData: {u32: [1, %s]}, dynamicOffsetsDataStart: 1, dynamicOffsetsDataLength: 1"),
                    stock.dataGroup(floats()),
                    256 * script.below(4)));
        }
        if (look == Look.TEXTURED && (set.add("image") || script.oneIn(2))) {
            calls.add(() -> script.call(
                    encoder + ".setBindGroup",
                    "index: 1, bindGroup: '%s'",
                    stock.imageGroup(stock.view("image1", script.below(2), script.below(2)))));
        }
        if (look == Look.IMMEDIATE) {
            int offset = set.add("immediates") ? 0 : script.below(4);
            calls.add(() -> script.call(
                    encoder + ".setImmediates", "rangeOffset: %s, data: %s", 4 * offset, script.eighths(4 - offset)));
        }
        if (look.isFed() && (set.add("vertices") || script.oneIn(2))) {
            calls.add(() -> script.call(
                    encoder + ".setVertexBuffer", "slot: 0, buffer: '%s', offset: %s", floats(), 8 * script.below(64)));
        }
        if (kind % 2 == 1 && (set.add("indices") || look == Look.STRIP || script.oneIn(2))) {
            calls.add(() -> script.call(
                    encoder + ".setIndexBuffer",
                    "buffer: '%s', indexFormat: '%s', offset: %s, size: 48",
                    words(),
                    look == Look.STRIP ? "uint32" : script.oneOf("uint16", "uint32"),
                    4 * script.below(200)));
        }
        Collections.rotate(calls, script.below(calls.size()));
        calls.forEach(Runnable::run);
        switch (kind) {
            case 0 ->
                script.call(
                        encoder + ".draw",
                        "vertexCount: %s, instanceCount: %s, firstVertex: %s, firstInstance: %s",
                        3 * script.below(4),
                        script.oneOf(0, 1, 1, 3),
                        script.below(8),
                        script.below(8));
            case 1 ->
                script.call(
                        encoder + ".drawIndexed",
                        "indexCount: %s, firstIndex: %s, baseVertex: %s, firstInstance: %s",
                        3 * script.below(4),
                        script.below(4),
                        script.below(8),
                        script.below(8));
            default ->
                script.call(
                        encoder + (kind == 2 ? ".drawIndirect" : ".drawIndexedIndirect"),
                        "indirectBuffer: '%s', indirectOffset: %s",
                        words(),
                        32 * script.below(32));
        }
    }

    private String floats() {
        return "floats" + script.below(2);
    }

    private String words() {
        return "words" + script.below(2);
    }
}
