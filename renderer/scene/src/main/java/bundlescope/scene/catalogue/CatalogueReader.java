package bundlescope.scene.catalogue;

import bundlescope.scene.json.Json;
import bundlescope.webgpu.type.IdlEnum;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Reads the catalogue's tables. A type is defined before its use, and `--` starts a row's help.
///
/// ```
/// enum Name value value ...
/// enums Name Name ...                               (webgpu's enums of these names)
/// flags Name FLAG=bit ...
/// dictionary Name [Parent]
///   field type [required | = default] -- help
/// call name Receiver,Receiver [async] [makes Type] [takes Dictionary] -- help
///   argument type [required | = default] -- help
///   or                                              (another overload follows)
/// ```
///
/// A type is a name, `T?`, `T[]`, `T[min..max]`, `T{}` for a mapping, or `A|B`.
final class CatalogueReader {
    private final Map<String, ValueType> types = new HashMap<>();
    private final List<Method> methods = new ArrayList<>();

    CatalogueReader(String... resources) {
        for (ValueType.Numeric numeric : ValueType.Numeric.values()) {
            types.put(numeric.name().toLowerCase(Locale.ROOT), numeric);
        }
        for (ObjectType type : ObjectType.values()) {
            types.put(type.shortName(), new ValueType.Reference(Set.of(type)));
        }
        types.put("bool", ValueType.Bool.INSTANCE);
        types.put("text", ValueType.Text.INSTANCE);
        types.put("data", ValueType.Data.INSTANCE);
        for (String resource : resources) {
            readTable(linesOf(resource));
        }
    }

    List<Method> methods() {
        return methods;
    }

    Collection<ValueType> types() {
        return types.values();
    }

    ValueType named(String name) {
        return Objects.requireNonNull(types.get(name), name);
    }

    private record Row(List<String> words, String help) {
        static Row of(String line) {
            int dashes = line.indexOf(" -- ");
            String words = dashes < 0 ? line : line.substring(0, dashes);
            return new Row(List.of(words.strip().split(" ")), dashes < 0 ? "" : line.substring(dashes + 4));
        }

        @Nullable
        String after(String word) {
            int index = words.indexOf(word);
            return index < 0 ? null : words.get(index + 1);
        }
    }

    private static List<String> linesOf(String resource) {
        try (InputStream in = Objects.requireNonNull(CatalogueReader.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readTable(List<String> lines) {
        for (int next = 0; next < lines.size(); ) {
            Row head = Row.of(lines.get(next++));
            List<Row> body = new ArrayList<>();
            while (next < lines.size() && lines.get(next).startsWith(" ")) {
                body.add(Row.of(lines.get(next++)));
            }
            String name = head.words.get(1);
            List<String> rest = head.words.subList(2, head.words.size());
            switch (head.words.getFirst()) {
                case "enum" -> types.put(name, new ValueType.Choice(name, rest));
                case "enums" -> head.words.stream().skip(1).forEach(this::addEnum);
                case "flags" -> types.put(name, flags(name, rest));
                case "dictionary" -> types.put(name, dictionary(name, rest, body));
                case "call" -> methods.add(method(head, body));
                default -> throw new IllegalStateException("Not a row of the catalogue: " + head);
            }
        }
    }

    static List<IdlEnum> constantsOf(String name) {
        try {
            return List.of(Class.forName(IdlEnum.class.getPackageName() + "." + name)
                    .asSubclass(IdlEnum.class)
                    .getEnumConstants());
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("No enum " + name, e);
        }
    }

    private void addEnum(String name) {
        types.put(
                name,
                new ValueType.Choice(
                        name, constantsOf(name).stream().map(IdlEnum::idlName).toList()));
    }

    private static ValueType.Flags flags(String name, List<String> words) {
        Map<String, Long> bits = new LinkedHashMap<>();
        for (String word : words) {
            int equals = word.indexOf('=');
            bits.put(word.substring(0, equals), Long.decode(word.substring(equals + 1)));
        }
        return new ValueType.Flags(name, Collections.unmodifiableMap(bits));
    }

    private ValueType.Dictionary dictionary(String name, List<String> parents, List<Row> body) {
        List<Field> fields = new ArrayList<>();
        for (String parent : parents) {
            fields.addAll(((ValueType.Dictionary) named(parent)).fields());
        }
        for (Row row : body) {
            fields.add(field(row));
        }
        return new ValueType.Dictionary(name, List.copyOf(fields));
    }

    private Method method(Row head, List<Row> body) {
        List<Overload> overloads = new ArrayList<>();
        String name = head.after("takes");
        if (name != null) {
            ValueType.Dictionary descriptor = (ValueType.Dictionary) named(name);
            overloads.add(new Overload(descriptor.fields(), descriptor));
        } else {
            List<Field> fields = new ArrayList<>();
            for (Row row : body) {
                if (row.words.size() > 1) {
                    fields.add(field(row));
                } else {
                    overloads.add(new Overload(List.copyOf(fields), null));
                    fields.clear();
                }
            }
            overloads.add(new Overload(List.copyOf(fields), null));
        }
        String made = head.after("makes");
        ObjectType result = made != null ? objectTypes(made).iterator().next() : null;
        Set<ObjectType> receivers = objectTypes(head.words.get(2));
        return new Method(
                head.words.get(1), receivers, result, head.words.contains("async"), List.copyOf(overloads), head.help);
    }

    private Field field(Row row) {
        String text = row.after("=");
        Json fallback = text != null ? Json.parse(text) : null;
        return new Field(
                row.words.getFirst(), type(row.words.get(1)), row.words.contains("required"), fallback, row.help);
    }

    private ValueType type(String text) {
        if (text.contains("|")) {
            return new ValueType.Union(
                    Stream.of(text.split("\\|")).map(this::type).toList());
        }
        if (text.endsWith("?")) {
            return new ValueType.OrNull(type(text.substring(0, text.length() - 1)));
        }
        if (text.endsWith("{}")) {
            return new ValueType.Mapping(type(text.substring(0, text.length() - 2)));
        }
        if (text.endsWith("]")) {
            int open = text.lastIndexOf('[');
            int dots = text.indexOf("..", open);
            int min = dots < 0 ? 0 : Integer.parseInt(text, open + 1, dots, 10);
            int max = dots < 0 ? Integer.MAX_VALUE : Integer.parseInt(text, dots + 2, text.length() - 1, 10);
            return new ValueType.Sequence(type(text.substring(0, open)), min, max);
        }
        return text.contains(",") ? new ValueType.Reference(objectTypes(text)) : named(text);
    }

    private Set<ObjectType> objectTypes(String names) {
        Set<ObjectType> found = EnumSet.noneOf(ObjectType.class);
        for (String name : names.split(",", -1)) {
            found.addAll(((ValueType.Reference) named(name)).types());
        }
        return Collections.unmodifiableSet(found);
    }
}
