package bundlescope.scene.compile;

import bundlescope.scene.Scene;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Layout;
import bundlescope.scene.machine.Machine;
import bundlescope.scene.machine.Num;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;

/// Evaluates expressions the way that a running scene does.
public final class CompiledExpressions {
    private CompiledExpressions() {}

    public static double evaluate(String text, Map<String, Double> params) {
        List<String> names = List.copyOf(params.keySet());
        Scope scope = new Scope(names);
        Num compiled = scope.numbers().compile(Expression.parse(text), Pointer.ROOT);
        try (Run run = Run.open(Program.compile(Scene.EMPTY), new NullAdapter(), Mode.NATIVE)) {
            Machine machine = new Machine(scope.layout(), run.device(), Scene.EMPTY.canvas(), null);
            names.forEach(name -> machine.setNumber(Layout.FIRST_PARAM + names.indexOf(name), params.get(name)));
            return compiled.get(machine);
        }
    }
}
