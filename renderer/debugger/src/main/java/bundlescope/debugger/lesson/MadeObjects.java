package bundlescope.debugger.lesson;

import bundlescope.scene.run.Invocation;
import bundlescope.scene.run.StepObserver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Notes the objects that a run makes: when, under which error scope, and whether it destroys them.
final class MadeObjects implements StepObserver {
    private record Made(Object object, int frame) {}

    /// @param first how many objects there were when it was pushed
    private record Scope(boolean validation, int first) {}

    private final List<Made> made = new ArrayList<>();
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final Set<Made> scoped = new HashSet<>();
    private final Set<Object> destroyed = new HashSet<>();

    @Override
    public void after(Invocation call) {
        Object result = call.result();
        Object receiver = call.receiver();
        switch (call.step().method()) {
            case "pushErrorScope" ->
                scopes.push(new Scope(call.arguments().text("filter", "").equals("validation"), made.size()));
            case "popErrorScope" -> {
                Scope scope = scopes.poll();
                if (scope != null && scope.validation()) {
                    scoped.addAll(made.subList(scope.first(), made.size()));
                }
            }
            case "destroy" -> {
                if (receiver != null) {
                    destroyed.add(receiver);
                }
            }
            default -> {
                // The canvas texture is the context's, not the scene's.
                if (result != null && !call.step().method().equals("getCurrentTexture")) {
                    made.add(new Made(result, call.address().frame()));
                }
            }
        }
    }

    <T> Stream<T> all(Class<T> type) {
        return of(type, made.stream());
    }

    /// Those made after setup.
    <T> Stream<T> inFrames(Class<T> type) {
        return of(type, made.stream().filter(one -> one.frame() >= 0));
    }

    <T> Stream<T> undestroyed(Class<T> type) {
        return all(type).filter(object -> !destroyed.contains(object));
    }

    /// Those whose validation errors no `popErrorScope` would have given.
    <T> Stream<T> unscoped(Class<T> type) {
        return of(type, made.stream().filter(one -> !scoped.contains(one)));
    }

    private static <T> Stream<T> of(Class<T> type, Stream<Made> among) {
        return among.map(Made::object).filter(type::isInstance).map(type::cast);
    }
}
