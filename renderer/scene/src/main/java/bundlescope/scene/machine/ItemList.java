package bundlescope.scene.machine;

/// The items of a list, or of a block inside one.
public record ItemList(Instruction[] items) implements Instruction {
    @Override
    public void execute(Machine machine) {
        machine.spendItems(items.length);
        for (Instruction item : items) {
            item.execute(machine);
        }
    }
}
