package bundlescope.wgsl.source;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What WGSL has in place of the names that people bring from GLSL and HLSL.
final class ForeignNames {
    /// `advice` may use the groups of `name`.
    private record Row(Pattern name, String advice) {
        Row(String name, String advice) {
            this(Pattern.compile("^(?:" + name + ")$"), advice);
        }
    }

    private static final List<Row> ROWS = List.of(
            new Row("float|double", "WGSL calls it 'f32'"),
            new Row("int", "WGSL calls it 'i32'"),
            new Row("uint", "WGSL calls it 'u32'"),
            new Row("half", "WGSL calls it 'f16'"),
            new Row("(f|i|u|h)(?:loat|nt|int|alf|vec)([234])", "WGSL calls it 'vec$2$1'"),
            new Row("(?:bool|bvec)([234])", "WGSL calls it 'vec$1<bool>'"),
            new Row("mat([234])f?", "WGSL calls it 'mat$1x$1f'"),
            new Row("float([234])x([234])", "WGSL calls it 'mat$1x$2f'"),
            new Row("(?:sampler|Texture)([123])D", "WGSL has a 'texture_$1d<f32>' and a separate 'sampler'"),
            new Row("texture(?:2D|Cube)?|tex2D", "WGSL calls it 'textureSample'"),
            new Row("textureLod", "WGSL calls it 'textureSampleLevel'"),
            new Row("textureSize", "WGSL calls it 'textureDimensions'"),
            new Row("texelFetch|imageLoad", "WGSL calls it 'textureLoad'"),
            new Row("imageStore", "WGSL calls it 'textureStore'"),
            new Row("lerp", "WGSL calls it 'mix'"),
            new Row("rsqrt", "WGSL calls it 'inverseSqrt'"),
            new Row("(?:dFd|dd)([xy])", "WGSL calls it 'dpd$1'"),
            new Row("barrier", "WGSL calls it 'workgroupBarrier'"),
            new Row("mul", "WGSL multiplies matrices with '*'"),
            new Row("fmod", "WGSL has the operator '%'"),
            new Row("inverse", "WGSL has no matrix inverse: pass it in a buffer"),
            new Row("gl_Position", "a vertex shader returns it as @builtin(position)"),
            new Row("gl_FragCoord", "a fragment shader takes it as a @builtin(position) parameter"),
            new Row("gl_FragColor", "a fragment shader returns it as @location(0)"),
            new Row("gl_VertexI(?:D|ndex)|vertex_id", "WGSL has @builtin(vertex_index)"),
            new Row("gl_InstanceI(?:D|ndex)|instance_id", "WGSL has @builtin(instance_index)"),
            new Row("stage", "write @vertex, @fragment or @compute"));

    private ForeignNames() {}

    /// `; advice`, or nothing for any other name.
    static String advise(String name) {
        for (Row row : ROWS) {
            Matcher matcher = row.name().matcher(name);
            if (matcher.matches()) {
                return "; " + matcher.replaceFirst(row.advice());
            }
        }
        return "";
    }
}
