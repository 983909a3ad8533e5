package bundlescope.debugger.step;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.PassState;
import bundlescope.debugger.resource.Contents;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.Used;
import bundlescope.debugger.resource.UsedResources;
import bundlescope.debugger.step.StateRow.Mark;
import bundlescope.scene.run.Address;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetScissorRect;
import bundlescope.webgpu.command.RenderCommand.SetViewport;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.resource.GpuBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/// Lists the state after an event, each value marked by where it comes from.
public final class StateSheet {
    private final CapturedFrame frame;
    private final int index;
    private final Mark own;
    private final List<StateRow> rows = new ArrayList<>();

    private StateSheet(CapturedFrame frame, int index) {
        this.frame = frame;
        this.index = index;
        own = frame.events().get(index) instanceof Event.InPass step && step.via() != null ? Mark.FROZEN : Mark.SET;
    }

    /// Empty outside passes.
    public static List<StateRow> at(CapturedFrame frame, int index) {
        var sheet = new StateSheet(frame, index);
        Event event = frame.events().get(index);
        if (event instanceof Event.OfPass ofPass) {
            PassState state = PassState.after(frame, index);
            sheet.addBound(ofPass, state);
            sheet.addContents();
            sheet.addInherited(ofPass.pass(), state);
        } else if (event instanceof Event.Dispatched(Dispatch dispatch)) {
            sheet.add(
                    "pipeline",
                    frame.nameOf(dispatch.pipeline()),
                    Mark.SET,
                    dispatch.pipeline().origin());
            dispatch.groups().forEach(sheet::addGroup);
            sheet.addContents();
        }
        return sheet.rows;
    }

    private void addBound(Event.OfPass event, PassState state) {
        if (event instanceof Event.InPass step && step.isDraw()) {
            add("draw", frame.commandText().text(step.command()), own, step.origin());
        }
        SetPipeline pipeline = state.pipeline();
        addEach(
                "pipeline",
                Optional.ofNullable(pipeline).stream().toList(),
                state,
                set -> add("pipeline", frame.nameOf(set.pipeline()), own, set.origin()));
        addEach("bind groups", state.groups(), state, this::addGroup);
        addEach(
                "vertex buffers",
                state.vertexBuffers(),
                state,
                set -> add(
                        "vertex buffer " + set.slot(),
                        range(requireNonNull(set.buffer()), set.offset(), set.size()),
                        own,
                        set.origin()));
        addEach(
                "index buffer",
                Optional.ofNullable(state.indexBuffer()).stream().toList(),
                state,
                set -> add(
                        "index buffer",
                        range(set.buffer(), set.offset(), set.size()) + ", "
                                + set.format().idlName(),
                        own,
                        set.origin()));
        addEach(
                "immediates",
                Optional.ofNullable(state.immediates()).stream().toList(),
                state,
                set -> add("immediates", HexFormat.ofDelimiter(" ").formatHex(set.data()), own, set.origin()));
    }

    /// Adds a row for each command, or if there is none, one that says why.
    private <C> void addEach(String name, List<C> commands, PassState state, Consumer<C> addRow) {
        commands.forEach(addRow);
        if (commands.isEmpty()) {
            Integer clearedBy = state.clearedBy();
            rows.add(new StateRow(
                    name,
                    "none",
                    clearedBy == null ? Mark.UNSET : Mark.CLEARED,
                    clearedBy == null ? null : frame.addressOf(clearedBy)));
        }
    }

    private void addGroup(SetBindGroup set) {
        String offsets = IntStream.of(set.dynamicOffsets())
                .mapToObj(Integer::toUnsignedString)
                .collect(Collectors.joining(", "));
        add(
                "group " + set.index(),
                frame.nameOf(requireNonNull(set.group())) + (offsets.isEmpty() ? "" : " at " + offsets),
                own,
                set.origin());
    }

    private void addContents() {
        Event event = frame.events().get(index);
        List<Surface> attachments =
                event instanceof Event.OfPass ofPass ? Surface.of(ofPass.pass().targets()) : List.of();
        UsedResources.at(frame, index).stream()
                .filter(used -> !(used instanceof Used.Image image && attachments.contains(image.surface())))
                .map(Used::resource)
                .distinct()
                .forEach(resource -> {
                    Optional<Address> write = frame.lastWrite(resource, index);
                    rows.add(new StateRow(
                            "contents of " + frame.nameOf(resource),
                            Contents.describeWrite(write),
                            Mark.LIVE,
                            write.orElse(null)));
                });
    }

    private void addInherited(Command.RenderPass pass, PassState state) {
        Mark mark = own == Mark.FROZEN ? Mark.INHERITED : Mark.SET;
        String attachments = Surface.of(pass.targets()).stream()
                .map(surface -> frame.nameOf(surface.texture()) + " ("
                        + surface.texture().format().idlName() + ")")
                .distinct()
                .collect(Collectors.joining(", "));
        add("attachments", attachments, mark, pass.origin());
        SetViewport viewport = state.viewport();
        SetScissorRect scissor = state.scissor();
        Color constant = state.blendConstant().color();
        add(
                "viewport",
                rectangle(viewport.x(), viewport.y(), viewport.width(), viewport.height()) + ", depth "
                        + number(viewport.minDepth()) + " to " + number(viewport.maxDepth()),
                mark,
                viewport.origin());
        add("scissor", rectangle(scissor.x(), scissor.y(), scissor.width(), scissor.height()), mark, scissor.origin());
        add(
                "blend constant",
                DoubleStream.of(constant.r(), constant.g(), constant.b(), constant.a())
                        .mapToObj(StateSheet::number)
                        .collect(Collectors.joining(", ")),
                mark,
                state.blendConstant().origin());
        add(
                "stencil reference",
                Integer.toUnsignedString(state.stencilReference().reference()),
                mark,
                state.stencilReference().origin());
        BeginOcclusionQuery query = state.query();
        if (query != null) {
            add("occlusion query", String.valueOf(query.queryIndex()), mark, query.origin());
        }
    }

    private void add(String name, String value, Mark mark, int origin) {
        rows.add(new StateRow(name, value, mark, frame.addressOf(origin)));
    }

    private String range(GpuBuffer buffer, long offset, long size) {
        return frame.nameOf(buffer) + (size == buffer.size() ? "" : ", " + size + " bytes from " + offset);
    }

    private static String rectangle(double x, double y, double width, double height) {
        return number(width) + "×" + number(height) + " at " + number(x) + ", " + number(y);
    }

    private static String number(double value) {
        return value == Math.rint(value) ? String.valueOf((long) value) : String.valueOf((float) value);
    }
}
