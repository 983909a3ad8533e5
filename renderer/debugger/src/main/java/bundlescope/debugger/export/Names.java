package bundlescope.debugger.export;

import bundlescope.scene.Id;
import bundlescope.scene.Param;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/// The JavaScript name of each id, param and loop variable. A scene keeps these apart and JavaScript does not, so a
/// name that is taken gets a `_` at its end.
final class Names {
    private static final String KEYWORDS = """
            arguments await break case catch class const continue debugger default delete do else enum eval export
            extends false finally for function if implements import in instanceof interface let new null package private
            protected public return static super switch this throw true try typeof undefined var void while with yield
            """;

    /// What the written code itself refers to.
    private static final String IN_USE = """
            device queue context canvas frame time Math NaN Infinity TypeError hash repeat base64 joinBytes fillRange
            showRead showError resize Float32Array Uint32Array Int32Array Uint16Array Int16Array Uint8Array Int8Array
            GPUBufferUsage GPUTextureUsage GPUShaderStage GPUColorWrite GPUMapMode
            """;

    private record Loop(String variable, String name) {}

    private final Set<String> taken =
            new HashSet<>(List.of((KEYWORDS + IN_USE).strip().split("\\s+")));
    private final Map<String, String> params = new HashMap<>();
    private final Map<String, String> objects = new HashMap<>();
    private final Deque<Loop> loops = new ArrayDeque<>();

    /// @param variables the [#key] of every id, so that no loop variable hides one
    Names(List<Param> sceneParams, Iterable<String> variables) {
        Id.PREDEFINED.keySet().forEach(name -> objects.put(name, name));
        sceneParams.forEach(param -> params.put(param.name(), take(param.name())));
        variables.forEach(this::object);
    }

    /// What tells one variable from another: `name` and `name[i]` are unrelated.
    static String key(Id id) {
        return id.index() == null ? id.name() : id.name() + "[]";
    }

    String object(String key) {
        return objects.computeIfAbsent(key, _ -> take(Id.nameIn(key)));
    }

    /// The name of a loop variable or a param; `frame` and `time` are their own.
    String number(String name) {
        return loops.stream()
                .filter(loop -> loop.variable().equals(name))
                .map(Loop::name)
                .findFirst()
                .orElseGet(() -> params.getOrDefault(name, name));
    }

    boolean isLoopVariable(String name) {
        return loops.stream().anyMatch(loop -> loop.variable().equals(name));
    }

    /// Writes the body of a loop, which is given the name of its variable.
    <T> T inLoop(String variable, Function<String, T> body) {
        loops.push(new Loop(variable, take(variable)));
        T written = body.apply(loops.getFirst().name());
        taken.remove(loops.pop().name());
        return written;
    }

    private String take(String wanted) {
        // A scene in the middle of an edit may have any text for a name.
        StringBuilder name = new StringBuilder(Id.isName(wanted) ? wanted : "unnamed");
        while (!taken.add(name.toString())) {
            name.append('_');
        }
        return name.toString();
    }
}
