package bundlescope.debugger.pixel;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.pixel.PixelHistory.Entry;
import bundlescope.debugger.pixel.PixelHistory.Source;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.Used;
import bundlescope.debugger.resource.UsedResources;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Finds the images in which a pixel's history may go on. Engines draw into a target of their own, and bring it to the
/// canvas with one full-screen draw or a copy.
final class Sources {
    private final CapturedFrame frame;
    private final Surface surface;
    private final int x;
    private final int y;
    private final Map<Surface, Integer> passEnds = new HashMap<>();
    private final Set<Source> found = new LinkedHashSet<>();

    private Sources(CapturedFrame frame, Surface surface, int x, int y) {
        this.frame = frame;
        this.surface = surface;
        this.x = x;
        this.y = y;
    }

    static List<Source> of(CapturedFrame frame, Surface surface, int x, int y, List<Entry> entries) {
        var sources = new Sources(frame, surface, x, y);
        int lastDrawn = entries.stream()
                .filter(entry -> entry.outcome() == Outcome.DRAWN)
                .mapToInt(Entry::event)
                .max()
                .orElse(-1);
        for (int index = 0; index < frame.events().size(); index++) {
            Event event = frame.events().get(index);
            if (event instanceof Event.PassEnd end) {
                for (Surface drawn : Surface.of(end.pass().targets())) {
                    sources.passEnds.put(drawn, index);
                }
            } else if (event instanceof Event.Transfer(Command.CopyTextureToTexture copy)) {
                sources.addCopied(copy);
            } else if (index == lastDrawn) {
                sources.addSampled(index);
            }
        }
        return List.copyOf(sources.found);
    }

    private void addSampled(int draw) {
        List<Surface> attached =
                Surface.of(((Event.OfPass) frame.events().get(draw)).pass().targets());
        for (Used used : UsedResources.at(frame, draw)) {
            if (used instanceof Used.Image(var _, Surface sampled) && !attached.contains(sampled)) {
                add(sampled, (long) ((x + 0.5) * sampled.width() / surface.width()), (long)
                        ((y + 0.5) * sampled.height() / surface.height()));
            }
        }
    }

    private void addCopied(Command.CopyTextureToTexture copy) {
        TexelCopyTextureInfo to = copy.destination();
        TexelCopyTextureInfo from = copy.source();
        long dx = x - to.origin().x();
        long dy = y - to.origin().y();
        long dz = surface.layer() - to.origin().z();
        boolean isWithin = (dx | dy | dz) >= 0
                && dx < copy.size().width()
                && dy < copy.size().height()
                && dz < copy.size().depthOrArrayLayers();
        if (isWithin && to.texture() == surface.texture() && to.mipLevel() == surface.mip()) {
            add(
                    new Surface(
                            from.texture(),
                            (int) from.mipLevel(),
                            (int) (from.origin().z() + dz),
                            surface.aspect()),
                    from.origin().x() + dx,
                    from.origin().y() + dy);
        }
    }

    /// Only an image that this frame has drawn has a history.
    private void add(Surface image, long atX, long atY) {
        Integer passEnd = passEnds.get(image);
        if (passEnd != null) {
            found.add(new Source(image.describe(frame.nameOf(image.texture())), image, (int) atX, (int) atY, passEnd));
        }
    }
}
