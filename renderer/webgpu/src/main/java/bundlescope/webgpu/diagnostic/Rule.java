package bundlescope.webgpu.diagnostic;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A rule of WebGPU that a call can break. Each topic has an enum of its own.
public interface Rule {
    String name();

    RuleText text();

    /// The id that reports give, such as `pipeline-not-set`.
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    default String fix() {
        return text().fix();
    }

    default String link() {
        return "https://www.w3.org/TR/webgpu/#" + text().section();
    }

    /// The breach of this rule, to be thrown. The values come in the order of the message.
    default Violation broken(@Nullable Object... values) {
        List<String> names = text().valueNames();
        if (names.size() != values.length) {
            throw new IllegalArgumentException(id() + " takes " + names);
        }
        Map<String, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            named.put(
                    names.get(i),
                    value instanceof ObjectName.Named object ? object.objectName() : requireNonNullElse(value, "none"));
        }
        return new Violation(this, Collections.unmodifiableMap(named));
    }
}
