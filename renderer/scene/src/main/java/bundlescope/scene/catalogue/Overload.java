package bundlescope.scene.catalogue;

import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// One list of arguments of a method.
///
/// @param fields the keys that a step carries, in the IDL's order
/// @param descriptor the dictionary whose members those are, where the method's only argument is a descriptor
public record Overload(List<Field> fields, ValueType.@Nullable Dictionary descriptor) {
    public Optional<Field> field(String name) {
        for (Field field : fields) {
            if (field.name().equals(name)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    int matches(JsonObject step) {
        return (int) fields.stream().filter(field -> step.has(field.name())).count();
    }
}
