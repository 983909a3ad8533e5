package bundlescope.vulkan.bundle;

import bundlescope.vulkan.record.InheritedState;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommands;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.ArrayList;
import java.util.List;

/// Cuts a pass at its `executeBundles` calls into pieces of its own commands and runs of bundles.
///
/// Commands between two calls matter only if they draw or query, since the calls clear all bindings and each piece
/// carries its inherited state. So calls with nothing but the same state between them become one run.
final class PassCutter {
    private final List<Piece> pieces = new ArrayList<>();
    private final List<GpuRenderBundle[]> calls = new ArrayList<>();
    private InheritedState state;
    private InheritedState stateAtCut;
    private int cut;
    private boolean hasEffect;
    private boolean isInQuery;
    private boolean wasInQueryAtCut;

    private PassCutter(InheritedState initial) {
        state = initial;
        stateAtCut = initial;
    }

    static List<Piece> cut(RenderCommands list, InheritedState initial) {
        RenderCommand[] commands = list.commands();
        PassCutter cutter = new PassCutter(initial);
        int next = 0;
        for (int callsLeft = list.bundleCalls(); callsLeft > 0; next++) {
            if (commands[next] instanceof RenderCommand.ExecuteBundles call) {
                cutter.execute(call.bundles(), next);
                callsLeft--;
            } else {
                cutter.follow(commands[next]);
            }
        }
        cutter.closeRun();
        for (; next < commands.length && !cutter.hasEffect; next++) {
            cutter.follow(commands[next]);
        }
        if (cutter.hasEffect) {
            cutter.pieces.add(new Piece.Own(cutter.cut, commands.length, cutter.stateAtCut));
        }
        return cutter.pieces;
    }

    private void follow(RenderCommand command) {
        switch (command) {
            case RenderCommand.SetBindGroup _ -> {}
            case RenderCommand.AnyDraw _ -> hasEffect = true;
            case RenderCommand.BeginOcclusionQuery _, RenderCommand.EndOcclusionQuery _ -> {
                hasEffect = true;
                isInQuery = !isInQuery;
            }
            case RenderCommand.PassOnly it -> state = state.after(it);
            default -> {}
        }
    }

    private void execute(GpuRenderBundle[] bundles, int index) {
        if (hasEffect || (state != stateAtCut && !state.equals(stateAtCut))) {
            closeRun();
        }
        if (hasEffect) {
            pieces.add(new Piece.Own(cut, index, stateAtCut));
        }
        if (bundles.length > 0) {
            calls.add(bundles);
        }
        cut = index + 1;
        stateAtCut = state;
        wasInQueryAtCut = isInQuery;
        hasEffect = false;
    }

    private void closeRun() {
        if (!calls.isEmpty()) {
            pieces.add(new Piece.Replayed(
                    new BundleRun(calls.size() == 1 ? calls.getFirst() : joinCalls(), stateAtCut), wasInQueryAtCut));
            calls.clear();
        }
    }

    private GpuRenderBundle[] joinCalls() {
        GpuRenderBundle[] joined =
                new GpuRenderBundle[calls.stream().mapToInt(call -> call.length).sum()];
        int next = 0;
        for (GpuRenderBundle[] call : calls) {
            System.arraycopy(call, 0, joined, next, call.length);
            next += call.length;
        }
        return joined;
    }
}
