package bundlescope.scene.machine;

import bundlescope.scene.json.Pointer;
import org.jspecify.annotations.Nullable;

/// A compiled id: a slot for a name, or a table and an index for `name[expression]`.
public final class Ref {
    private final Pointer at;
    private final String name;
    private final int slot;
    private final @Nullable Num index;

    /// @param at where it is written
    public Ref(Pointer at, String name, int slot, @Nullable Num index) {
        this.at = at;
        this.name = name;
        this.slot = slot;
        this.index = index;
    }

    /// The object that it names now.
    public @Nullable Object find(Machine machine) {
        return index == null ? machine.objects[slot] : machine.tables[slot].get((int) index.get(machine));
    }

    /// The object that it names now, which must exist.
    ///
    /// @throws Violation if it names no object
    public Object get(Machine machine) {
        Object found = find(machine);
        if (found == null) {
            throw machine.unbound(this);
        }
        return found;
    }

    public void set(Machine machine, Object object) {
        if (index == null) {
            machine.objects[slot] = object;
        } else {
            machine.store(machine.tables[slot], (int) index.get(machine), object, at);
        }
    }

    /// The id with the present value of its index: `sprite[7]`.
    public String text(Machine machine) {
        return index == null ? name : name + "[" + (int) index.get(machine) + "]";
    }

    /// The variable that it uses: `sprite`, or `sprite[]`.
    public String variable() {
        return index == null ? name : name + Layout.TABLE_MARK;
    }
}
