package bundlescope.ui.form;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.json.Json;
import java.util.List;
import javafx.scene.Node;

/// The fields at the head of a `repeat` or an `if`, among steps or among the items of a list.
final class BlockFields {
    private static final Field COUNT =
            new Field("repeat", ValueType.Numeric.U32, true, null, "How many times: a number, or an expression.");
    private static final Field VARIABLE =
            new Field("as", ValueType.Text.INSTANCE, true, null, "The variable that counts the turns, from 0.");
    private static final Field TEST = new Field(
            "if", ValueType.Bool.INSTANCE, true, null, "An expression of frame, time and params, such as frame == 0.");

    private BlockFields() {}

    static List<Node> head(Value value, Step.Block block) {
        if (!(block instanceof Step.Repeat loop)) {
            Value test = value.member(TEST);
            return List.of(Editors.beside(test, new ExpressionField(test, ValueType.Bool.INSTANCE)));
        }
        Value count = value.member(COUNT);
        Value variable = value.member(VARIABLE);
        var name = variable.identify(Inputs.name(loop.variable(), to -> rename(variable, loop, to)));
        name.setPrefColumnCount(3);
        return List.of(
                Editors.beside(count, new ExpressionField(count, ValueType.Numeric.U32)),
                Editors.beside(variable, name));
    }

    private static void rename(Value variable, Step.Repeat loop, String to) {
        variable.form()
                .reshape(
                        "Rename " + loop.variable(),
                        scene -> scene.step(loop.at()).orElse(null) instanceof Step.Repeat now
                                ? Renaming.renameLoopVariable(scene, now, to)
                                : scene.replace(variable.at(), Json.of(to)));
    }
}
