package bundlescope.wgsl.check;

import bundlescope.wgsl.reflect.Access;
import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.TextureBuiltin;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.SamplerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.TexelFormat;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The names that every module starts with.
final class Predeclared {
    /// A name that makes a type from its template arguments.
    sealed interface Generator {
        record OfVector(int length) implements Generator {}

        record OfMatrix(int columns, int rows) implements Generator {}

        record OfSampledTexture(TextureDimension dimension, boolean multisampled) implements Generator {}

        record OfStorageTexture(TextureDimension dimension) implements Generator {}

        enum Other implements Generator {
            ARRAY,
            ATOMIC,
            BUFFER,
            PTR
        }
    }

    static final Map<String, Type> TYPES = new HashMap<>();
    static final Map<String, Generator> GENERATORS = new HashMap<>();
    static final Map<String, Builtin> FUNCTIONS =
            Arrays.stream(Builtin.values()).collect(Collectors.toMap(Builtin::spelling, builtin -> builtin));
    static final Map<String, TextureBuiltin> TEXTURE_FUNCTIONS = Arrays.stream(TextureBuiltin.values())
            .collect(Collectors.toMap(TextureBuiltin::spelling, builtin -> builtin));

    /// The functions of `enable subgroups`, which no device of ours has.
    static final Pattern SUBGROUP_FUNCTIONS = Pattern.compile(
            "subgroup((In|Ex)clusive(Add|Mul)|Add|Mul|All|And|Any|Ballot|Broadcast(First)?|Elect|Max|Min|Or|Xor|Shuffle(Down|Up|Xor)?)"
                    + "|quad(Broadcast|Swap(X|Y|Diagonal))");

    static {
        addNumericTypes();
        addHandleTypes();
        for (Generator.Other generator : Generator.Other.values()) {
            GENERATORS.put(Words.of(generator), generator);
        }
    }

    private Predeclared() {}

    static Stream<String> names() {
        return Stream.of(TYPES.keySet(), GENERATORS.keySet(), FUNCTIONS.keySet(), TEXTURE_FUNCTIONS.keySet())
                .flatMap(Set::stream);
    }

    /// What the name is, for a message; null if it is not predeclared.
    static @Nullable String kindOf(String name) {
        if (TYPES.containsKey(name) || GENERATORS.containsKey(name)) {
            return "a type";
        }
        if (FUNCTIONS.containsKey(name) || TEXTURE_FUNCTIONS.containsKey(name)) {
            return "a builtin function";
        }
        boolean enumerant = Stream.<Enum<?>[]>of(AddressSpace.values(), Access.values(), TexelFormat.values())
                .flatMap(Arrays::stream)
                .anyMatch(constant -> Words.of(constant).equals(name));
        return enumerant ? "an enumerant" : null;
    }

    private static void addNumericTypes() {
        add(ScalarType.BOOL);
        List<ScalarType> numbers = List.of(ScalarType.I32, ScalarType.U32, ScalarType.F32, ScalarType.F16);
        for (ScalarType scalar : numbers) {
            add(scalar);
            char suffix = scalar == ScalarType.F16 ? 'h' : scalar.toString().charAt(0);
            for (int columns = 2; columns <= 4; columns++) {
                GENERATORS.put("vec" + columns, new Generator.OfVector(columns));
                TYPES.put("vec" + columns + suffix, new VectorType(scalar, columns));
                for (int rows = 2; rows <= 4 && scalar.isFloat(); rows++) {
                    GENERATORS.put("mat" + columns + "x" + rows, new Generator.OfMatrix(columns, rows));
                    TYPES.put("mat" + columns + "x" + rows + suffix, new MatrixType(scalar, columns, rows));
                }
            }
        }
    }

    private static void addHandleTypes() {
        add(new SamplerType(false));
        add(new SamplerType(true));
        add(new TextureType.External());
        add(new TextureType.Depth(TextureDimension.D2, true));
        GENERATORS.put("texture_multisampled_2d", new Generator.OfSampledTexture(TextureDimension.D2, true));
        for (TextureDimension dimension : TextureDimension.values()) {
            GENERATORS.put("texture_" + dimension.suffix(), new Generator.OfSampledTexture(dimension, false));
            if (!dimension.isCube()) {
                GENERATORS.put("texture_storage_" + dimension.suffix(), new Generator.OfStorageTexture(dimension));
            }
            if (dimension != TextureDimension.D1 && dimension != TextureDimension.D3) {
                add(new TextureType.Depth(dimension, false));
            }
        }
    }

    private static void add(Type type) {
        TYPES.put(type.toString(), type);
    }
}
