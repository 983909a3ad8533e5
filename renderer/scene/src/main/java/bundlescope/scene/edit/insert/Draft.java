package bundlescope.scene.edit.insert;

import bundlescope.scene.Scene;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A scene that steps are being added to, with a cursor. A step can first add what it needs, there or elsewhere, and
/// each addition sees those before it.
///
/// Arguments are written as the members of a JSON object, with `'` for `"` and `%s` for each value. A `String` value
/// is quoted, so no id or text can break out of its place.
final class Draft {
    /// A place that keeps its meaning as steps go in before it.
    private static final class Bookmark {
        Pointer at;

        Bookmark(Pointer at) {
            this.at = at;
        }
    }

    private final List<Bookmark> bookmarks = new ArrayList<>();
    private final String named;
    private Scene scene;
    private @Nullable Outline outline;
    private Pointer cursor;
    private Bookmark newest;

    /// @param named the id of an object that the user has asked for, or an empty string
    Draft(Outline outline, Pointer place, String named) {
        this.named = named;
        this.outline = outline;
        scene = outline.scene();
        cursor = place;
        newest = new Bookmark(place);
    }

    Scene scene() {
        return scene;
    }

    Outline outline() {
        if (outline == null) {
            outline = Outline.of(scene);
        }
        return outline;
    }

    Pointer cursor() {
        return cursor;
    }

    void moveTo(Pointer place) {
        cursor = place;
    }

    /// The id that the user has named, if its object has the method.
    Optional<String> namedWith(String method) {
        return outline()
                .typeOf(named, cursor)
                .flatMap(type -> Catalogue.method(type, method))
                .map(_ -> named);
    }

    /// An object of that type at the cursor that passes the test: the one that the user named, or else the nearest.
    Optional<Definition> find(ObjectType type, Predicate<Definition> suits) {
        return outline().visibleAt(cursor, Set.of(type)).stream()
                .filter(found -> !found.id().contains("[") && Places.alwaysPrecedes(found.at(), reach(found)))
                .filter(suits)
                .min(Comparator.comparing(found -> !found.id().equals(named)));
    }

    /// The innermost encoder of one of these types that is open at the cursor.
    Optional<Definition> open(ObjectType... types) {
        return outline().openAt(cursor).stream()
                .filter(encoder -> List.of(types).contains(encoder.type()))
                .findFirst();
    }

    /// Adds a step at the cursor, which moves past it.
    void add(JsonObject step) {
        insert(step);
        newest = bookmark(cursor);
        cursor = Places.after(cursor);
    }

    void call(String receiver, String method, String arguments, Object... values) {
        add(with(Steps.call(receiver, method), arguments, values));
    }

    /// Adds a call that makes an object.
    ///
    /// @return its id: `name`, or one like it if that is taken
    String make(String name, String receiver, String method, String arguments, Object... values) {
        String id = freshId(name);
        add(with(Steps.call(receiver, method).with("id", id), arguments, values));
        return id;
    }

    /// Adds a step after the cursor, so that what follows goes before it.
    void closeWith(JsonObject step) {
        insert(step);
    }

    void change(Pointer at, Json value) {
        scene = scene.replace(at, value);
        outline = null;
    }

    String freshId(String name) {
        return Renaming.fresh(name, outline()::isTaken);
    }

    /// Does some work with the cursor at another place, and then brings it back.
    <T> T at(Pointer place, Supplier<T> work) {
        Bookmark home = bookmark(cursor);
        Bookmark before = newest;
        cursor = place;
        T result = work.get();
        cursor = home.at;
        newest = before;
        return result;
    }

    void addAt(Pointer place, Runnable work) {
        var _ = at(place, () -> {
            work.run();
            return place;
        });
    }

    /// Does some work in `setup`, outside any block or encoder, and early enough for the cursor to see what it makes.
    <T> T inSetup(Supplier<T> work) {
        return at(setupPlace(), work);
    }

    Pointer setupPlace() {
        if (Places.inFrame(cursor)) {
            return Places.endOf(scene, Scene.SETUP);
        }
        List<Definition> open = outline().openAt(cursor);
        return (open.isEmpty() ? cursor : open.getLast().at()).prefix(2);
    }

    /// The scene, with the last step that was added at the cursor selected.
    Edit finish() {
        return new Edit(scene, newest.at);
    }

    /// `step` with more members, written as this class's summary says.
    static JsonObject with(JsonObject step, String members, Object... values) {
        Object[] texts = Arrays.stream(values)
                .map(value -> value instanceof String text ? Json.of(text) : value)
                .toArray();
        var all = step.toMap();
        ((JsonObject) Json.parse(String.format(Locale.ROOT, "{" + members.replace('\'', '"') + "}", texts)))
                .forEach(all::put);
        return JsonObject.of(all);
    }

    /// The cursor as an object's definition sees it: all of `setup` comes before the frame.
    private Pointer reach(Definition found) {
        return Places.inFrame(cursor) && !Places.inFrame(found.at()) ? Places.endOf(scene, Scene.SETUP) : cursor;
    }

    private Bookmark bookmark(Pointer at) {
        var bookmark = new Bookmark(at);
        bookmarks.add(bookmark);
        return bookmark;
    }

    private void insert(JsonObject step) {
        scene = scene.insert(cursor, step);
        outline = null;
        for (Bookmark bookmark : bookmarks) {
            Pointer level = bookmark.at.prefix(cursor.depth());
            if (level.parent().equals(cursor.parent()) && level.index() >= cursor.index()) {
                bookmark.at = bookmark.at.rebase(level, Places.after(level));
            }
        }
    }
}
