package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.CompileError;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// The attributes of one construct. Only `@diagnostic` can be there twice.
public record Attributes(List<Attribute> all) {
    static final Attributes NONE = new Attributes(List.of());

    public @Nullable Attribute get(Attribute.Kind kind) {
        return all.stream()
                .filter(attribute -> attribute.kind() == kind)
                .findFirst()
                .orElse(null);
    }

    public boolean has(Attribute.Kind kind) {
        return get(kind) != null;
    }

    /// Refuses all attributes but those that `construct` takes.
    Attributes only(String construct, Attribute.Kind... allowed) {
        for (Attribute attribute : all) {
            if (!List.of(allowed).contains(attribute.kind())) {
                String takes = allowed.length == 0
                        ? "no attributes"
                        : Arrays.stream(allowed).map(Object::toString).collect(Collectors.joining(", "));
                throw new CompileError(
                        attribute.span(),
                        attribute.kind() + " is not valid on " + construct + ", which takes " + takes);
            }
        }
        return this;
    }
}
