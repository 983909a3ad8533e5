package bundlescope.scene.machine;

import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.JsonReader;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Where a program keeps its names in a [Machine]'s arrays.
///
/// The numbers are 1, the four variables, the params, and then one loop variable for each depth.
///
/// @param objectSlots the slot of each plain id
/// @param tableSlots the table of each indexed id
/// @param assigned the variables that some step assigns, an indexed one with [#TABLE_MARK]
public record Layout(
        List<String> params, Map<String, Integer> objectSlots, Map<String, Integer> tableSlots, Set<String> assigned) {
    public static final int ONE = 0;
    public static final int FRAME = variableSlot("frame");
    public static final int TIME = variableSlot("time");
    public static final int WIDTH = variableSlot("width");
    public static final int HEIGHT = variableSlot("height");
    public static final int FIRST_PARAM = 1 + Expression.VARIABLES.size();
    public static final String TABLE_MARK = "[]";

    /// The slot of one of [Expression#VARIABLES].
    public static int variableSlot(String name) {
        return 1 + Expression.VARIABLES.indexOf(name);
    }

    public int loopSlot(int depth) {
        return FIRST_PARAM + params.size() + depth;
    }

    int numberCount() {
        return loopSlot(JsonReader.MAX_NESTING);
    }
}
