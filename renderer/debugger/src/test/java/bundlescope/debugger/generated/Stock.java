package bundlescope.debugger.generated;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// The objects of a made-up scene. Pipelines come from a short list, since lavapipe takes long to compile one, and
/// each is made when it is first asked for.
///
/// Buffers come in pairs of one kind of content, and copies stay within a pair. So no valid call reads out of range,
/// for which WebGPU gives no one result.
final class Stock {
    static final int SIDE = 16;
    static final int BUFFER_BYTES = 1024;
    static final List<String> BUFFERS = List.of("floats0", "floats1", "words0", "words1");
    static final List<String> IMAGES = List.of("image0", "image1");

    /// What a pass, a bundle and a pipeline agree on. An empty format is none.
    record Targets(int colors, String depthStencil, int samples) {
        boolean hasStencil() {
            return depthStencil.contains("stencil");
        }

        String id() {
            return "c%sd%ss%s".formatted(colors, depthStencil.length(), samples);
        }
    }

    static final List<Targets> TARGETS = List.of(
            new Targets(1, "", 1),
            new Targets(1, "depth24plus-stencil8", 1),
            new Targets(2, "depth32float", 1),
            new Targets(1, "depth32float", 4));

    enum Look {
        PLAIN("pulled", "flat"),
        FED("fed", "flat"),
        STRIP("fed", "flat"),
        BLENDED("pulled", "flat"),
        TEXTURED("fed", "textured"),
        IMMEDIATE("pulled", "given");

        final String vertex;
        final String fragment;

        Look(String vertex, String fragment) {
            this.vertex = vertex;
            this.fragment = fragment;
        }

        boolean isFed() {
            return vertex.equals("fed");
        }

        boolean writesDepth() {
            return this == PLAIN || this == FED;
        }
    }

    private static final String SHADER = """
            @group(0) @binding(0) var<uniform> data: array<vec4f, 16>;
            @group(1) @binding(0) var image: texture_2d<f32>;
            @group(1) @binding(1) var nearest: sampler;
            var<immediate> tint: vec4f;
            struct V { @builtin(position) at: vec4f, @location(0) @interpolate(flat) color: vec4f }
            struct F { @location(0) first: vec4f, @location(1) second: vec4f }
            fn place(p: vec2f, i: u32) -> V { return V(vec4f(p * 2 - 1, data[i % 16].w, 1), data[(i + 5) % 16]); }
            @vertex fn pulled(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32) -> V { return place(data[(v + i) % 16].xy, i); }
            @vertex fn fed(@location(0) p: vec2f, @builtin(instance_index) i: u32) -> V { return place(p, i); }
            @fragment fn flat(v: V) -> F { return F(v.color, v.color.bgra); }
            @fragment fn textured(v: V) -> F { return F(textureSampleLevel(image, nearest, v.at.xy / 16, 0), v.color); }
            @fragment fn given(v: V) -> F { return F(tint, v.color); }
            """;
    private static final String KERNELS = """
            @group(0) @binding(0) var<storage, read_write> words: array<u32>;
            @group(0) @binding(1) var output: texture_storage_2d<rgba8unorm, write>;
            @compute @workgroup_size(1) fn turn(@builtin(global_invocation_id) id: vec3u) {
              if id.y + id.z == 0 && id.x < 16 {
                let first = words[id.x * 16];
                words[id.x * 16] = words[id.x * 16 + 8];
                words[id.x * 16 + 8] = first;
                textureStore(output, vec2u(id.x / 4, id.x % 4), vec4f(1, f32(id.x % 2), 0, 1));
              }
            }
            """;

    private final Script script;

    Stock(Script script) {
        this.script = script;
        for (String buffer : BUFFERS) {
            script.object(
                    buffer,
                    "device.createBuffer",
                    "size: %s, usage: 'COPY_SRC | COPY_DST | STORAGE | %s'",
                    BUFFER_BYTES,
                    buffer.startsWith("floats") ? "UNIFORM | VERTEX" : "INDEX | INDIRECT");
        }
        for (String image : IMAGES) {
            script.object(
                    image,
                    "device.createTexture",
                    "size: [%s, %<s, 2], mipLevelCount: 2, format: 'rgba8unorm', usage: 'COPY_SRC | COPY_DST | TEXTURE_BINDING | STORAGE_BINDING | RENDER_ATTACHMENT'",
                    SIDE);
        }
    }

    /// Contents for part of a buffer. Each 32 bytes of a `words` buffer serve as indices and as the arguments of any
    /// indirect call.
    String contents(String buffer, int bytes) {
        if (buffer.startsWith("floats")) {
            return script.eighths(bytes / 4);
        }
        return IntStream.range(0, bytes / 32)
                .mapToObj(_ -> "%s, %s, %s, %s, %s, %s, %s, %s"
                        .formatted(
                                3 * script.below(5),
                                script.oneOf(0, 1, 1, 2, 3),
                                script.below(4),
                                script.oneOf(0, 0, 0, 0, 0, 1),
                                script.oneOf(0, 0, 0, 0, 0, 1),
                                script.below(16),
                                script.below(16),
                                script.below(16)))
                .collect(Collectors.joining(", ", "{u32: [", "]}"));
    }

    String view(String image, int mip, int layer) {
        return script.object(
                image + "m" + mip + "l" + layer,
                image + ".createView",
                "dimension: '2d', baseMipLevel: %s, mipLevelCount: 1, baseArrayLayer: %s",
                mip,
                layer);
    }

    String attachment(String format, int samples) {
        return script.object(
                format.replace("-", "") + "x" + samples,
                "device.createTexture",
                "size: [%s, %<s], format: '%s', sampleCount: %s, usage: 'RENDER_ATTACHMENT'",
                SIDE,
                format,
                samples);
    }

    String queries() {
        return script.object("queries", "device.createQuerySet", "type: 'occlusion', count: 16");
    }

    String resolved() {
        return script.object("resolved", "device.createBuffer", "size: 512, usage: 'QUERY_RESOLVE'");
    }

    String dataGroup(String buffer) {
        return script.object(
                buffer + "Group",
                "device.createBindGroup",
                "layout: '%s', entries: [{binding: 0, resource: {buffer: '%s', size: 256}}]",
                dataLayout(),
                buffer);
    }

    String imageGroup(String view) {
        return script.object(
                view + "Group",
                "device.createBindGroup",
                "layout: '%s', entries: [{binding: 0, resource: '%s'}, {binding: 1, resource: '%s'}]",
                imageLayout(),
                view,
                script.object("nearest", "device.createSampler", ""));
    }

    String kernel() {
        return script.object(
                "kernel",
                "device.createComputePipeline",
                "layout: 'auto', compute: {module: '%s'}",
                module("kernels", KERNELS));
    }

    String kernelGroup(String buffer, String view) {
        return script.object(
                buffer + view,
                "device.createBindGroup",
                "layout: '%s', entries: [{binding: 0, resource: '%s'}, {binding: 1, resource: '%s'}]",
                script.object("kernelLayout", kernel() + ".getBindGroupLayout", "index: 0"),
                buffer,
                view);
    }

    String pipeline(Targets targets, Look look) {
        String blend = look == Look.BLENDED
                ? ", blend: {color: {srcFactor: 'constant', dstFactor: 'one-minus-constant'}, alpha: {}}"
                : "";
        String layout = script.object(
                look.fragment + "Layout",
                "device.createPipelineLayout",
                "bindGroupLayouts: ['%s'%s], immediateSize: %s",
                dataLayout(),
                look == Look.TEXTURED ? ", '" + imageLayout() + "'" : "",
                look == Look.IMMEDIATE ? 16 : 0);
        return script.object(
                look.name().toLowerCase(Locale.ROOT) + targets.id(),
                "device.createRenderPipeline",
                "layout: '%s', vertex: {module: '%s', entryPoint: '%s', buffers: [%s]}, fragment: {module: 'shader', entryPoint: '%s', targets: [{repeat: %s, do: [{format: 'rgba8unorm'%s}]}]}, primitive: {%s}, multisample: {count: %s}%s",
                layout,
                module("shader", SHADER),
                look.vertex,
                look.isFed()
                        ? "{arrayStride: 8, attributes: [{shaderLocation: 0, offset: 0, format: 'float32x2'}]}"
                        : "",
                look.fragment,
                targets.colors,
                blend,
                switch (look) {
                    case STRIP -> "topology: 'triangle-strip', stripIndexFormat: 'uint32'";
                    case FED -> "cullMode: 'back'";
                    default -> "";
                },
                targets.samples,
                depthStencil(targets, look));
    }

    private static String depthStencil(Targets targets, Look look) {
        String face = look.writesDepth() ? "{passOp: 'replace'}" : "{compare: 'greater-equal'}";
        return targets.depthStencil.isEmpty()
                ? ""
                : ", depthStencil: {format: '%s', depthWriteEnabled: %s, depthCompare: 'less-equal'%s}"
                        .formatted(
                                targets.depthStencil,
                                look.writesDepth(),
                                targets.hasStencil() ? ", stencilFront: %s, stencilBack: %<s".formatted(face) : "");
    }

    private String module(String id, String code) {
        return script.object(id, "device.createShaderModule", "code: %s", Script.JSON.writeValueAsString(code));
    }

    private String dataLayout() {
        return script.object(
                "dataLayout",
                "device.createBindGroupLayout",
                "entries: [{binding: 0, visibility: 'VERTEX', buffer: {hasDynamicOffset: true}}]");
    }

    private String imageLayout() {
        return script.object(
                "imageLayout",
                "device.createBindGroupLayout",
                "entries: [{binding: 0, visibility: 'FRAGMENT', texture: {}}, {binding: 1, visibility: 'FRAGMENT', sampler: {}}]");
    }
}
