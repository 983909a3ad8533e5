package bundlescope.scene.catalogue;

import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.type.IdlEnum;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/// Every call that a scene can make, and every type that those take.
public final class Catalogue {
    private static final CatalogueReader ROWS =
            new CatalogueReader("enums.txt", "resources.txt", "pipelines.txt", "commands.txt", "calls.txt", "head.txt");
    private static final List<Method> METHODS = List.copyOf(ROWS.methods());
    private static final Map<String, List<Method>> BY_NAME =
            METHODS.stream().collect(Collectors.groupingBy(Method::name, Collectors.toUnmodifiableList()));

    private Catalogue() {}

    /// All methods, in an order that suits a palette.
    public static List<Method> methods() {
        return METHODS;
    }

    public static List<Method> methodsOf(ObjectType receiver) {
        return METHODS.stream()
                .filter(method -> method.receivers().contains(receiver))
                .toList();
    }

    /// The methods of that name, on any receiver.
    public static List<Method> methodsNamed(String name) {
        return BY_NAME.getOrDefault(name, List.of());
    }

    /// The arguments that a step's keys select, or empty if no object has a method of that name.
    public static Optional<Overload> overloadFor(String name, JsonObject step) {
        List<Method> methods = methodsNamed(name);
        return methods.isEmpty()
                ? Optional.empty()
                : Optional.of(methods.getFirst().overloadFor(step));
    }

    public static Optional<Method> method(ObjectType receiver, String name) {
        return methodsNamed(name).stream()
                .filter(method -> method.receivers().contains(receiver))
                .findFirst();
    }

    /// Why a bundle encoder lacks a method that a render pass has, as the end of a sentence.
    public static Optional<String> whyNotInBundle(String name) {
        if (method(ObjectType.RENDER_PASS_ENCODER, name).isEmpty()
                || method(ObjectType.RENDER_BUNDLE_ENCODER, name).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (name) {
                    case "executeBundles" -> "bundles cannot be nested";
                    case "end" -> "a bundle ends with finish";
                    case "beginOcclusionQuery", "endOcclusionQuery" ->
                        "a bundle runs inside the query that its pass has open";
                    default -> "a bundle inherits that state from the pass that runs it";
                });
    }

    /// The dictionary of that name, such as `BufferDescriptor`. The parts of a scene that are not WebGPU's have
    /// dictionaries too: `Scene`, `SceneCanvas`, `SceneDevice`, `Param`, `StepExpectation` and `SceneExpectation`.
    public static ValueType.Dictionary dictionary(String name) {
        return (ValueType.Dictionary) ROWS.named(name);
    }

    /// The enum of that name, such as `TextureFormat`.
    public static ValueType.Choice choice(String name) {
        return (ValueType.Choice) ROWS.named(name);
    }

    /// The constants of `webgpu`'s enum of that name, which is where a [ValueType.Choice] gets its values.
    public static List<IdlEnum> constantsOf(String name) {
        return CatalogueReader.constantsOf(name);
    }

    /// The flags of that name, such as `BufferUsage`.
    public static ValueType.Flags flags(String name) {
        return (ValueType.Flags) ROWS.named(name);
    }

    /// Whether `name` is that of a flag of any kind.
    public static boolean isFlag(String name) {
        return ROWS.types().stream()
                .anyMatch(type ->
                        type instanceof ValueType.Flags flags && flags.bits().containsKey(name));
    }
}
