package bundlescope.debugger.pixel;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.PassState;
import bundlescope.debugger.frame.Place;
import bundlescope.debugger.frame.Scratch;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.TexelReader;
import bundlescope.debugger.resource.Texels;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand.SetScissorRect;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.type.LoadOp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Each draw of a frame that covers one pixel of an attachment, in order.
///
/// A query for each of 10,000 draws is slow, so runs of draws are asked first, and only those that cover the
/// pixel are split. The draws that are found are then carried out one by one on that pixel alone.
///
/// @param sources where the pixel's colour may have come from: the images drawn in this frame that the last
///     drawn draw sampled, or that were copied over it
public record PixelHistory(int frame, Surface surface, int x, int y, List<Entry> entries, List<Source> sources) {
    private static final int RUN_LENGTH = 64;

    /// One draw.
    ///
    /// @param event its index in the frame
    /// @param bundle the name of the bundle that holds it, if one does
    /// @param rgba the pixel after it, from 0 to 255
    /// @param value the pixel after it, exactly
    public record Entry(
            int event,
            Place place,
            String command,
            @Nullable String bundle,
            Outcome outcome,
            List<Integer> rgba,
            String value) {}

    /// The pixel at the same relative place of another image, and the event that ends the last pass that drew it.
    public record Source(String name, Surface surface, int x, int y, int event) {}

    public static PixelHistory of(CapturedFrame frame, Surface surface, int x, int y, Progress progress) {
        if (!surface.contains(x, y)) {
            throw Scratch.refusal("The pixel %s, %s lies outside %s, which is %sx%s"
                    .formatted(x, y, frame.nameOf(surface.texture()), surface.width(), surface.height()));
        }
        var pixel = new SetScissorRect(Run.NO_STEP, x, y, 1, 1);
        List<Entry> entries = new ArrayList<>();
        passesBehind(frame, surface)
                .forEach((begin, image) -> entries.addAll(new Search(frame, image, pixel, progress)
                        .pass((Event.PassBegin) frame.events().get(begin))));
        return new PixelHistory(frame.number(), surface, x, y, entries, Sources.of(frame, surface, x, y, entries));
    }

    /// The passes that draw to an image, by their first events, each with the image that it leaves the pixel in.
    /// For a resolve target these include the earlier passes whose samples a resolving pass loads.
    private static SortedMap<Integer, Surface> passesBehind(CapturedFrame frame, Surface surface) {
        SortedMap<Integer, Surface> passes = new TreeMap<>();
        Set<Surface> loadedSamples = new HashSet<>();
        for (Event event : frame.events().reversed()) {
            if (event instanceof Event.PassBegin(Command.RenderPass pass, int begin)) {
                for (RenderTargets.ColorTarget color : pass.targets().colors()) {
                    if (color == null) {
                        continue;
                    }
                    Surface samples = Surface.of(color.view(), color.depthSlice());
                    boolean isResolved = color.resolveTarget() != null
                            && Surface.of(color.resolveTarget(), 0).equals(surface);
                    if (loadedSamples.remove(samples) || isResolved) {
                        passes.put(begin, samples);
                        if (color.loadOp() == LoadOp.LOAD) {
                            loadedSamples.add(samples);
                        }
                    }
                }
                if (Surface.of(pass.targets()).contains(surface)) {
                    passes.put(begin, surface);
                }
            }
        }
        return passes;
    }

    private record Search(CapturedFrame frame, Surface surface, SetScissorRect pixel, Progress progress) {
        List<Entry> pass(Event.PassBegin begin) {
            List<Event> events = frame.events();
            List<Integer> draws = IntStream.range(begin.begin(), events.size())
                    .takeWhile(index -> !(events.get(index) instanceof Event.PassEnd))
                    .filter(index -> events.get(index) instanceof Event.InPass step && step.isDraw())
                    .boxed()
                    .toList();
            // From before a pass the frame can play on, but from inside one it has to start again.
            frame.playTo(begin.begin() - 1);
            List<Integer> hits =
                    covering(begin, draws.size() > RUN_LENGTH ? covering(begin, draws, RUN_LENGTH) : draws, 1);
            if (!hits.isEmpty()) {
                frame.playTo(begin.begin());
            }
            List<Entry> entries = new ArrayList<>();
            var state = new PassState(begin.pass(), frame.device().limits());
            int next = begin.begin();
            for (int index : hits) {
                progress.checkCancelled();
                progress.report((double) index / events.size(), "Following the pixel");
                events.subList(next, index).forEach(state::apply);
                next = index;
                entries.add(entry(index, (Event.InPass) events.get(index), state));
            }
            return entries;
        }

        /// The draws of those runs that cover the pixel.
        private List<Integer> covering(Event.PassBegin begin, List<Integer> draws, int runLength) {
            List<Integer> hits = new ArrayList<>();
            for (List<List<Integer>> runs : draws.stream()
                    .gather(Gatherers.windowFixed(runLength))
                    .gather(Gatherers.windowFixed(GpuQuerySet.MOST_QUERIES))
                    .toList()) {
                progress.checkCancelled();
                DrawProbe.of(frame).covering(begin, runs, pixel).stream().forEach(run -> hits.addAll(runs.get(run)));
            }
            return hits;
        }

        private Entry entry(int index, Event.InPass draw, PassState state) {
            Outcome outcome = DrawProbe.of(frame).draw(draw, state, pixel);
            Texels texel = TexelReader.of(frame).read(surface, pixel.x(), pixel.y(), 1, 1);
            Event.BundleRun via = draw.via();
            return new Entry(
                    index,
                    frame.placeOf(index),
                    frame.commandText().text(draw.command()),
                    via == null ? null : frame.nameOf(via.bundle()),
                    outcome,
                    texel.rgba(0, 0),
                    texel.describe(0, 0));
        }
    }
}
