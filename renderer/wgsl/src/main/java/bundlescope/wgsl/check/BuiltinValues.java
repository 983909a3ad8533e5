package bundlescope.wgsl.check;

import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.Directives;
import bundlescope.wgsl.syntax.Token;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;
import java.util.Map;
import java.util.Set;

/// The type of each built-in value, and the stages that read and write it.
final class BuiltinValues {
    record Rule(Type type, Set<Stage> inputOf, Set<Stage> outputOf) {}

    private static final Type VEC3U = new VectorType(ScalarType.U32, 3);

    /// The built-in values of extensions that no device of ours has.
    private static final Map<String, String> EXTENSIONS = Map.of(
            "clip_distances",
            "clip_distances",
            "primitive_index",
            "primitive_index",
            "subgroup_invocation_id",
            "subgroups",
            "subgroup_size",
            "subgroups",
            "subgroup_id",
            "subgroups",
            "num_subgroups",
            "subgroups");

    private BuiltinValues() {}

    static BuiltinValue parse(Token name) {
        if (EXTENSIONS.get(name.text()) instanceof String extension) {
            throw Directives.unavailable("'" + name.text() + "'", extension, name.span());
        }
        return Words.parse(BuiltinValue.values(), name.text(), "a built-in value", name.span());
    }

    static Rule ruleOf(BuiltinValue value) {
        return switch (value) {
            case VERTEX_INDEX, INSTANCE_INDEX -> input(ScalarType.U32, Stage.VERTEX);
            case POSITION -> new Rule(new VectorType(ScalarType.F32, 4), Set.of(Stage.FRAGMENT), Set.of(Stage.VERTEX));
            case FRONT_FACING -> input(ScalarType.BOOL, Stage.FRAGMENT);
            case FRAG_DEPTH -> new Rule(ScalarType.F32, Set.of(), Set.of(Stage.FRAGMENT));
            case SAMPLE_INDEX -> input(ScalarType.U32, Stage.FRAGMENT);
            case SAMPLE_MASK -> new Rule(ScalarType.U32, Set.of(Stage.FRAGMENT), Set.of(Stage.FRAGMENT));
            case LOCAL_INVOCATION_ID, GLOBAL_INVOCATION_ID, WORKGROUP_ID, NUM_WORKGROUPS -> input(VEC3U, Stage.COMPUTE);
            case LOCAL_INVOCATION_INDEX, GLOBAL_INVOCATION_INDEX, WORKGROUP_INDEX ->
                input(ScalarType.U32, Stage.COMPUTE);
        };
    }

    private static Rule input(Type type, Stage stage) {
        return new Rule(type, Set.of(stage), Set.of());
    }
}
