package bundlescope.debugger.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/// Makes up a scene from a seed: a valid program of bundles, passes, dispatches, copies and writes that reads back
/// all that it did. Odd seeds then get [Mistakes].
final class SceneGenerator {
    private static final int ROW_BYTES = 256;
    private static final int IMAGE_BYTES = 2 * Stock.SIDE * ROW_BYTES;

    private final Script script;
    private final Stock stock;
    private final Drawing drawing;

    private SceneGenerator(long seed) {
        script = new Script(seed);
        stock = new Stock(script);
        drawing = new Drawing(script, stock);
    }

    static boolean isValid(long seed) {
        return seed % 2 == 0;
    }

    static String scene(long seed) {
        var generator = new SceneGenerator(seed);
        Script script = generator.script;
        generator.setUp();
        script.beginFrame();
        generator.frame();
        if (!isValid(seed)) {
            script.times(1, 3, new Mistakes(script)::makeOne);
        }
        generator.readBack();
        ObjectNode scene = Script.JSON.createObjectNode().put("bundlescope", 1).put("title", "Seed " + seed);
        scene.putObject("canvas")
                .put("width", Stock.SIDE)
                .put("height", Stock.SIDE)
                .put("format", "rgba8unorm")
                .put("usage", "RENDER_ATTACHMENT | COPY_DST");
        scene.putArray("setup").addAll(script.objects).addAll(script.setup);
        scene.putArray("frame").addAll(script.frame);
        return scene.toString();
    }

    private void setUp() {
        for (String buffer : Stock.BUFFERS) {
            if (!script.oneIn(6)) {
                script.call(
                        "queue.writeBuffer",
                        "buffer: '%s', bufferOffset: 0, data: %s",
                        buffer,
                        stock.contents(buffer, Stock.BUFFER_BYTES));
            }
        }
        script.times(0, 3, this::write);
        script.times(1, 5, drawing::newBundle);
    }

    private void frame() {
        script.call("screen = context.getCurrentTexture");
        script.times(1, 2, () -> {
            List<String> finished = new ArrayList<>();
            script.times(1, 2, () -> {
                script.call("encoder = device.createCommandEncoder");
                script.times(1, 4, this::command);
                finished.add("'commands" + finished.size() + "'");
                script.call("commands" + (finished.size() - 1) + " = encoder.finish");
            });
            script.call("queue.submit", "commandBuffers: %s", finished);
        });
    }

    private void command() {
        switch (script.below(10)) {
            case 0 -> write();
            case 1 -> dispatches();
            case 2, 3 -> copy();
            case 4 -> drawing.recordABundleAgain();
            default -> drawing.pass();
        }
    }

    private void write() {
        if (script.oneIn(2)) {
            String buffer = script.anyOf(Stock.BUFFERS);
            script.call(
                    "queue.writeBuffer",
                    "buffer: '%s', bufferOffset: '32 * (%s + (frame & 1))', data: %s",
                    buffer,
                    script.below(24),
                    stock.contents(buffer, 32 * script.below(8)));
        } else {
            script.call(
                    "queue.writeTexture",
                    "destination: %s, data: {u8: [{repeat: 272, do: ['hash(i + %s) * 256']}]}, dataLayout: {offset: %s, bytesPerRow: 33}, size: %s",
                    imagePart(script.anyOf(Stock.IMAGES), true),
                    script.below(999),
                    script.below(8),
                    script.oneOf("[8, 8]", "[3, 5]"));
        }
    }

    private void dispatches() {
        script.call("compute = encoder.beginComputePass");
        script.call("compute.setPipeline", "pipeline: '%s'", stock.kernel());
        script.times(1, 3, () -> {
            String buffer = script.anyOf(Stock.BUFFERS);
            script.call(
                    "compute.setBindGroup",
                    "index: 0, bindGroup: '%s'",
                    stock.kernelGroup(
                            buffer, stock.view(script.anyOf(Stock.IMAGES), script.below(2), script.below(2))));
            if (script.oneIn(2)) {
                script.call("compute.dispatchWorkgroups", "workgroupCountX: %s", script.below(17));
            } else {
                script.call(
                        "compute.dispatchWorkgroupsIndirect",
                        "indirectBuffer: '%s', indirectOffset: %s",
                        buffer.equals("words0") ? "words1" : "words0",
                        32 * script.below(32));
            }
        });
        script.call("compute.end");
    }

    private void copy() {
        int from = script.below(2);
        String kind = script.oneOf("floats", "words");
        switch (script.below(6)) {
            case 0 ->
                script.call(
                        "encoder.clearBuffer",
                        "buffer: '%s', offset: %s, size: %s",
                        kind + from,
                        32 * script.below(24),
                        32 * script.below(8));
            case 1 ->
                script.call(
                        "encoder.copyBufferToBuffer",
                        "source: '%s', sourceOffset: %s, destination: '%s', destinationOffset: %s, size: %s",
                        kind + from,
                        32 * script.below(16),
                        kind + (1 - from),
                        32 * script.below(16),
                        32 * script.below(17));
            case 2 ->
                script.call(
                        "encoder.copyBufferToTexture",
                        "source: {buffer: '%s', offset: %s, bytesPerRow: 256}, destination: %s, copySize: [%s, 4]",
                        kind + from,
                        4 * script.below(8),
                        imagePart("image" + from, false),
                        script.below(5));
            case 3 ->
                script.call(
                        "encoder.resolveQuerySet",
                        "querySet: '%s', firstQuery: %s, queryCount: %s, destination: '%s', destinationOffset: 256",
                        stock.queries(),
                        script.below(8),
                        script.below(8),
                        stock.resolved());
            default ->
                script.call(
                        "encoder.copyTextureToTexture",
                        "source: %s, destination: %s, copySize: %s",
                        imagePart("image" + from, true),
                        script.oneIn(3) ? "{texture: 'screen'}" : imagePart("image" + (1 - from), true),
                        script.oneOf("[8, 8]", "[5, 2]"));
        }
    }

    /// The corner of an area of 8 by 8 texels, or of 4 by 4.
    private String imagePart(String image, boolean isLarge) {
        int mip = script.below(2);
        int room = (Stock.SIDE >> mip) - (isLarge ? 8 : 4) + 1;
        return "{texture: '%s', mipLevel: %s, origin: [%s, %s, %s]}"
                .formatted(image, mip, script.below(room), script.below(room), script.below(2));
    }

    /// Reading zeroes what nothing wrote, so it waits for the last frame, or the scene would hide faults of lazy
    /// zeroing.
    private void readBack() {
        int first = script.frame.size();
        for (String source :
                Stream.concat(Stock.BUFFERS.stream(), Stock.IMAGES.stream()).toList()) {
            boolean isImage = Stock.IMAGES.contains(source);
            script.call(
                    "readback = device.createBuffer",
                    "size: %s, usage: 'MAP_READ | COPY_DST'",
                    isImage ? IMAGE_BYTES : Stock.BUFFER_BYTES);
            script.call("reader = device.createCommandEncoder");
            if (isImage) {
                for (int mip = 0; mip < 2; mip++) {
                    script.call(
                            "reader.copyTextureToBuffer",
                            "source: {texture: '%s', mipLevel: %s}, destination: {buffer: 'readback', offset: %s, bytesPerRow: %s, rowsPerImage: %s}, copySize: [%s, %<s, 2]",
                            source,
                            mip,
                            mip * 4 * Stock.SIDE,
                            ROW_BYTES,
                            Stock.SIDE,
                            Stock.SIDE >> mip);
                }
            } else {
                script.call("reader.copyBufferToBuffer", "source: '%s', destination: 'readback'", source);
            }
            script.call("reading = reader.finish");
            script.call("queue.submit", "commandBuffers: ['reading']");
            script.call("readback.mapAsync", "mode: 'READ'");
            script.call("readback.getMappedRange");
        }
        List<ObjectNode> steps = script.frame.subList(first, script.frame.size());
        ObjectNode block = Script.JSON.createObjectNode().put("if", "frame == 2");
        block.putArray("do").addAll(steps);
        steps.clear();
        script.frame.add(block);
    }
}
