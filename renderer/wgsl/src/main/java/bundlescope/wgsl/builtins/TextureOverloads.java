package bundlescope.wgsl.builtins;

import static bundlescope.wgsl.tree.TextureRole.BIAS;
import static bundlescope.wgsl.tree.TextureRole.COMPONENT;
import static bundlescope.wgsl.tree.TextureRole.COORDS;
import static bundlescope.wgsl.tree.TextureRole.DDX;
import static bundlescope.wgsl.tree.TextureRole.DDY;
import static bundlescope.wgsl.tree.TextureRole.DEPTH_REF;
import static bundlescope.wgsl.tree.TextureRole.LEVEL;
import static bundlescope.wgsl.tree.TextureRole.OFFSET;
import static bundlescope.wgsl.tree.TextureRole.SAMPLER;
import static bundlescope.wgsl.tree.TextureRole.SAMPLE_INDEX;
import static bundlescope.wgsl.tree.TextureRole.TEXTURE;
import static bundlescope.wgsl.tree.TextureRole.VALUE;

import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.TextureBuiltin;
import bundlescope.wgsl.tree.TextureRole;
import bundlescope.wgsl.types.SamplerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import bundlescope.wgsl.types.VoidType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The overloads of the builtin functions on textures.
///
/// A row says which textures it takes and what its arguments are for; their types follow from the texture. An array
/// index comes after the coordinates of an arrayed texture, and an offset is optional wherever one is possible.
public final class TextureOverloads {
    /// The overload that a call fits.
    public record Match(List<TextureRole> roles, Signature signature) {}

    private record Row(TextureBuiltin builtin, Predicate<TextureType> takes, List<TextureRole> roles) {
        Row(TextureBuiltin builtin, Predicate<TextureType> takes, TextureRole... roles) {
            this(builtin, takes, List.of(roles));
        }
    }

    private static final Predicate<TextureType> COLOR =
            texture -> texture instanceof TextureType.Sampled && !texture.multisampled();
    private static final Predicate<TextureType> FLOAT = COLOR.and(texture -> texture.channel() == ScalarType.F32);
    private static final Predicate<TextureType> DEPTH =
            texture -> texture instanceof TextureType.Depth && !texture.multisampled();
    private static final Predicate<TextureType> MIPMAPPED = COLOR.or(DEPTH);
    private static final Predicate<TextureType> EXTERNAL = TextureType.External.class::isInstance;
    private static final Predicate<TextureType> READABLE = texture ->
            texture instanceof TextureType.Storage storage && storage.access().canRead();
    private static final Predicate<TextureType> WRITABLE = texture ->
            texture instanceof TextureType.Storage storage && storage.access().canWrite();
    private static final Predicate<TextureType> NOT_1D = texture -> texture.dimension() != TextureDimension.D1;
    private static final Predicate<TextureType> NOT_3D = texture -> texture.dimension() != TextureDimension.D3;
    private static final Predicate<TextureType> NOT_CUBE =
            texture -> !texture.dimension().isCube();
    private static final Predicate<TextureType> PLAIN_2D = texture -> texture.dimension() == TextureDimension.D2;

    private static final List<Row> ROWS = List.of(
            new Row(TextureBuiltin.DIMENSIONS, _ -> true, TEXTURE),
            new Row(TextureBuiltin.DIMENSIONS, MIPMAPPED, TEXTURE, LEVEL),
            new Row(TextureBuiltin.GATHER, COLOR.and(NOT_1D).and(NOT_3D), COMPONENT, TEXTURE, SAMPLER, COORDS, OFFSET),
            new Row(TextureBuiltin.GATHER, DEPTH, TEXTURE, SAMPLER, COORDS, OFFSET),
            new Row(TextureBuiltin.GATHER_COMPARE, DEPTH, TEXTURE, SAMPLER, COORDS, DEPTH_REF, OFFSET),
            new Row(TextureBuiltin.LOAD, MIPMAPPED.and(NOT_CUBE), TEXTURE, COORDS, LEVEL),
            new Row(TextureBuiltin.LOAD, TextureType::multisampled, TEXTURE, COORDS, SAMPLE_INDEX),
            new Row(TextureBuiltin.LOAD, READABLE.or(EXTERNAL), TEXTURE, COORDS),
            new Row(TextureBuiltin.NUM_LAYERS, texture -> texture.dimension().isArrayed(), TEXTURE),
            new Row(TextureBuiltin.NUM_LEVELS, MIPMAPPED, TEXTURE),
            new Row(TextureBuiltin.NUM_SAMPLES, TextureType::multisampled, TEXTURE),
            new Row(TextureBuiltin.SAMPLE, FLOAT.or(DEPTH), TEXTURE, SAMPLER, COORDS, OFFSET),
            new Row(TextureBuiltin.SAMPLE_BIAS, FLOAT.and(NOT_1D), TEXTURE, SAMPLER, COORDS, BIAS, OFFSET),
            new Row(TextureBuiltin.SAMPLE_COMPARE, DEPTH, TEXTURE, SAMPLER, COORDS, DEPTH_REF, OFFSET),
            new Row(TextureBuiltin.SAMPLE_COMPARE_LEVEL, DEPTH, TEXTURE, SAMPLER, COORDS, DEPTH_REF, OFFSET),
            new Row(TextureBuiltin.SAMPLE_GRAD, FLOAT.and(NOT_1D), TEXTURE, SAMPLER, COORDS, DDX, DDY, OFFSET),
            new Row(TextureBuiltin.SAMPLE_LEVEL, FLOAT.or(DEPTH), TEXTURE, SAMPLER, COORDS, LEVEL, OFFSET),
            new Row(
                    TextureBuiltin.SAMPLE_BASE_CLAMP_TO_EDGE,
                    FLOAT.and(PLAIN_2D).or(EXTERNAL),
                    TEXTURE,
                    SAMPLER,
                    COORDS),
            new Row(TextureBuiltin.STORE, WRITABLE, TEXTURE, COORDS, VALUE));

    private TextureOverloads() {}

    public static Match resolve(TextureBuiltin builtin, List<Expr> arguments, Span span) {
        TextureType texture = arguments.stream()
                .map(Expr::type)
                .filter(TextureType.class::isInstance)
                .map(TextureType.class::cast)
                .findFirst()
                .orElseThrow(() -> OverloadTable.mismatch(builtin.spelling(), arguments, "a texture", span));
        List<Match> candidates = ROWS.stream()
                .filter(row -> row.builtin() == builtin && row.takes().test(texture))
                .flatMap(row -> forms(row, texture))
                .map(roles -> match(builtin, texture, roles, arguments))
                .toList();
        return candidates.stream()
                .filter(candidate -> candidate.signature().accepts(arguments))
                .findFirst()
                .orElseThrow(() -> {
                    String expected = candidates.isEmpty()
                            ? "another kind of texture"
                            : candidates.stream()
                                    .map(TextureOverloads::describe)
                                    .collect(Collectors.joining(" or "));
                    return OverloadTable.mismatch(builtin.spelling(), arguments, expected, span);
                });
    }

    private static Stream<List<TextureRole>> forms(Row row, TextureType texture) {
        List<TextureRole> roles = new ArrayList<>(row.roles());
        if (texture.dimension().isArrayed() && roles.contains(COORDS)) {
            roles.add(roles.indexOf(COORDS) + 1, TextureRole.ARRAY_INDEX);
        }
        if (roles.getLast() != OFFSET) {
            return Stream.of(roles);
        }
        List<TextureRole> without = roles.subList(0, roles.size() - 1);
        return NOT_CUBE.and(NOT_1D).test(texture) ? Stream.of(without, roles) : Stream.of(without);
    }

    private static Match match(
            TextureBuiltin builtin, TextureType texture, List<TextureRole> roles, List<Expr> arguments) {
        List<Type> parameters = new ArrayList<>();
        boolean samples = roles.contains(SAMPLER);
        int coordinates = texture.dimension().coordinates();
        for (TextureRole role : roles) {
            boolean unsigned = parameters.size() < arguments.size()
                    && arguments.get(parameters.size()).type().scalar() == ScalarType.U32;
            ScalarType integer = unsigned ? ScalarType.U32 : ScalarType.I32;
            parameters.add(
                    switch (role) {
                        case TEXTURE -> texture;
                        case SAMPLER -> new SamplerType(roles.contains(DEPTH_REF));
                        case COORDS -> Types.vectorOrScalar(samples ? ScalarType.F32 : integer, coordinates);
                        case COMPONENT, ARRAY_INDEX, SAMPLE_INDEX -> integer;
                        case LEVEL -> samples && COLOR.test(texture) ? ScalarType.F32 : integer;
                        case BIAS, DEPTH_REF -> ScalarType.F32;
                        case DDX, DDY -> new VectorType(ScalarType.F32, coordinates);
                        case OFFSET -> new VectorType(ScalarType.I32, coordinates);
                        case VALUE -> new VectorType(texture.channel(), 4);
                    });
        }
        return new Match(roles, new Signature(parameters, result(builtin, texture)));
    }

    private static Type result(TextureBuiltin builtin, TextureType texture) {
        return switch (builtin) {
            case DIMENSIONS ->
                Types.vectorOrScalar(
                        ScalarType.U32,
                        texture.dimension().isCube() ? 2 : texture.dimension().coordinates());
            case NUM_LAYERS, NUM_LEVELS, NUM_SAMPLES -> ScalarType.U32;
            case STORE -> VoidType.VOID;
            case GATHER, GATHER_COMPARE -> new VectorType(texture.channel(), 4);
            default -> Types.vectorOrScalar(texture.channel(), texture instanceof TextureType.Depth ? 1 : 4);
        };
    }

    private static String describe(Match match) {
        return IntStream.range(0, match.roles().size())
                .mapToObj(i -> Words.of(match.roles().get(i)) + ": "
                        + match.signature().parameters().get(i))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
