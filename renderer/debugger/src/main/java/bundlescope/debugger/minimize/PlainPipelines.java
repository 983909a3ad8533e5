package bundlescope.debugger.minimize;

import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Puts empty shaders in place of the scene's own, and lets pipelines make their layouts. An engine's draw needs some
/// twenty objects only to feed its shaders, which most errors have nothing to do with; after this they can be dropped.
final class PlainPipelines {
    private static final Pattern ENTRY_POINT = Pattern.compile("@(vertex|fragment|compute)\\b[^{};]*?\\bfn\\s+(\\w+)");

    private static final Map<String, String> EMPTY_SHADERS = Map.of(
            "vertex", "@vertex fn %s() -> @builtin(position) vec4f { return vec4f(); }",
            "fragment", "@fragment fn %s() -> @location(0) vec4f { return vec4f(); }",
            "compute", "@compute @workgroup_size(1) fn %s() {}");

    private PlainPipelines() {}

    static void reduce(Search search) {
        for (Step.Call call : search.best().activeCalls().toList().reversed()) {
            if (call.method().equals("createShaderModule")) {
                emptyShader(search, call);
            }
        }
        for (Step.Call call : search.best().activeCalls().toList()) {
            if (call.method().matches("create\\w+Pipeline(Async)?")) {
                search.offer(search.best().replace(call.at().child("layout"), Json.of("auto")));
            }
        }
    }

    private static void emptyShader(Search search, Step.Call call) {
        String code = call.json().text("code", "");
        String empty = ENTRY_POINT
                .matcher(code)
                .results()
                .map(entry -> Objects.requireNonNull(EMPTY_SHADERS.get(entry.group(1)))
                        .formatted(entry.group(2)))
                .collect(Collectors.joining("\n"));
        if (empty.length() < code.length()) {
            search.offer(search.best().replace(call.at().child("code"), Json.lines(empty)));
        }
    }
}
