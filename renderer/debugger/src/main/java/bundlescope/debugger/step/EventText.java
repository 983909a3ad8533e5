package bundlescope.debugger.step;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.resource.GpuBuffer;

/// Says in a line what an event is.
public final class EventText {
    private EventText() {}

    public static String of(CapturedFrame frame, int index) {
        return switch (frame.events().get(index)) {
            case Event.BufferWrite write ->
                "write " + write.data().length + " bytes to " + frame.nameOf(write.buffer());
            case Event.TextureWrite write ->
                "write " + write.size() + " texels to "
                        + frame.nameOf(write.destination().texture());
            case Event.Transfer(Command command) -> frame.commandText().text(command);
            case Event.Dispatched(Dispatch dispatch) ->
                switch (dispatch.size()) {
                    case Dispatch.Direct(int x, int y, int z) -> "dispatchWorkgroups(" + x + ", " + y + ", " + z + ")";
                    case Dispatch.Indirect(GpuBuffer buffer, long offset) ->
                        "dispatchWorkgroupsIndirect(" + frame.nameOf(buffer) + ", " + offset + ")";
                };
            case Event.PassBegin begin -> frame.commandText().text(begin.pass());
            case Event.InPass step ->
                (step.via() == null
                                ? ""
                                : frame.nameOf(requireNonNull(step.via()).bundle()) + " › ")
                        + frame.commandText().text(step.command());
            case Event.BundleEnd end -> "end of " + frame.nameOf(end.run().bundle()) + ": its state is cleared";
            case Event.PassEnd _ -> "end()";
        };
    }
}
