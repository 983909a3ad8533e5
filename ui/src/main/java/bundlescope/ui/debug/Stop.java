package bundlescope.ui.debug;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.Place;
import bundlescope.debugger.resource.Used;
import bundlescope.debugger.resource.UsedResources;
import bundlescope.debugger.step.EventText;
import bundlescope.debugger.step.Overlay;
import bundlescope.debugger.step.StateRow;
import bundlescope.debugger.step.StateSheet;
import bundlescope.debugger.step.StepView;
import bundlescope.scene.run.Address;
import bundlescope.ui.workspace.SelectedStep;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What the panes show of one event. It is gathered on the engine's thread, and then only read.
///
/// @param resources the name of each resource that is in force there
record Stop(
        int frame,
        List<Event> events,
        int index,
        String text,
        Place place,
        StepView view,
        List<StateRow> state,
        Map<Used, String> resources) {
    static Stop at(CapturedFrame frame, int index, @Nullable String surface, Overlay overlay) {
        Map<Used, String> resources = new LinkedHashMap<>();
        UsedResources.at(frame, index)
                .forEach(used -> resources.put(
                        used,
                        used instanceof Used.Image image
                                ? image.surface().describe(frame.nameOf(used.resource()))
                                : frame.nameOf(used.resource())));
        return new Stop(
                frame.number(),
                frame.events(),
                index,
                EventText.of(frame, index),
                frame.placeOf(index),
                StepView.of(frame, index, surface, overlay),
                StateSheet.at(frame, index),
                resources);
    }

    boolean isDraw(int event) {
        return events.get(event) instanceof Event.InPass step && step.isDraw();
    }

    /// True if it comes from that very capture, whose objects it names.
    boolean isOf(CapturedFrame captured) {
        return events == captured.events();
    }

    SelectedStep asSelection() {
        Address address = place.address();
        Address call = place.call();
        return new SelectedStep(
                address.at(),
                frame,
                address.turns(),
                call == null ? null : new SelectedStep.Execution(call.at(), call.turns(), place.listIndex()));
    }

    static Place placeOf(SelectedStep step, int frame) {
        SelectedStep.Execution run = step.execution();
        var address = new Address(frame, step.at(), step.loops());
        return run == null
                ? new Place(address, null, 0)
                : new Place(address, new Address(frame, run.call(), run.loops()), run.index());
    }
}
