package bundlescope.debugger.step;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.Variants;
import bundlescope.debugger.resource.Texels;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/// Paints an overlay onto a picture of an attachment, and gives its legend.
final class Overlays {
    private static final int HIGHLIGHT = 0xFF2BD6;
    private static final int WIRE = 0x3DFF8B;
    private static final int DIRECT = 0xB0B0B0;

    /// Told apart with any kind of colour vision.
    private static final int[] SERIES = {0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7, 0xF0E442, 0x0072B2, 0xD55E00};

    /// For 1, 2, 3 or 4, up to 8, up to 16 and more fragments: each is lighter than the last.
    private static final int[] HEAT = {0x2C1A6B, 0x7A1F80, 0xC23A6E, 0xF26B45, 0xFDB15A, 0xFCFBB5};

    private static final List<String> HEAT_NAMES = List.of("1", "2", "3–4", "5–8", "9–16", "17 or more");

    private final CapturedFrame frame;
    private final int index;
    private final int[] argb;
    private final int width;

    Overlays(CapturedFrame frame, int index, Picture picture) {
        this.frame = frame;
        this.index = index;
        argb = picture.argb();
        width = picture.width();
    }

    List<StepView.Key> paint(Overlay overlay) {
        return switch (overlay) {
            case NONE -> List.of();
            case HIGHLIGHT ->
                frame.events().get(index) instanceof Event.InPass step && step.isDraw() ? highlight() : List.of();
            case WIREFRAME -> wireframe();
            case OVERDRAW -> overdraw();
            case BUNDLES -> bundles();
        };
    }

    /// Dims all else and draws a line around the draw, whose own pixels stay as they are.
    private List<StepView.Key> highlight() {
        Texels mask = Marker.of(frame).draw(index);
        var covered = new BitSet(argb.length);
        for (int pixel = 0; pixel < argb.length; pixel++) {
            covered.set(pixel, mask.level(pixel, 0) > 0);
        }
        for (int pixel = covered.nextClearBit(0); pixel < argb.length; pixel = covered.nextClearBit(pixel + 1)) {
            int x = pixel % width;
            boolean borders = (x > 0 && covered.get(pixel - 1))
                    || (x + 1 < width && covered.get(pixel + 1))
                    || (pixel >= width && covered.get(pixel - width))
                    || covered.get(pixel + width);
            argb[pixel] = opaque(borders ? HIGHLIGHT : dimmed(argb[pixel]));
        }
        return List.of();
    }

    private List<StepView.Key> wireframe() {
        recolor(Marker.of(frame).count(index, Variants.Kind.EDGES), _ -> WIRE);
        return List.of();
    }

    private List<StepView.Key> overdraw() {
        recolor(
                Marker.of(frame).count(index, Variants.Kind.COUNTED),
                count -> HEAT[Math.min(HEAT.length - 1, Integer.SIZE - Integer.numberOfLeadingZeros(count - 1))]);
        return IntStream.range(0, HEAT.length)
                .mapToObj(step -> new StepView.Key(HEAT_NAMES.get(step), HEAT[step]))
                .toList();
    }

    private List<StepView.Key> bundles() {
        Map<GpuRenderBundle, Integer> order = new LinkedHashMap<>();
        Texels numbers = Marker.of(frame).visible(index, draw -> {
            Event.BundleRun via = draw.via();
            return via == null
                    ? Marker.MOST
                    : order.computeIfAbsent(via.bundle(), _ -> order.size()) % SERIES.length + 1;
        });
        recolor(numbers, number -> number > SERIES.length ? DIRECT : SERIES[number - 1]);
        List<StepView.Key> legend = new ArrayList<>();
        order.keySet().stream()
                .limit(SERIES.length)
                .forEach(bundle -> legend.add(new StepView.Key(
                        frame.nameOf(bundle) + (order.size() > SERIES.length + legend.size() ? ", …" : ""),
                        SERIES[legend.size()])));
        legend.add(new StepView.Key("drawn directly", DIRECT));
        return legend;
    }

    private void recolor(Texels numbers, IntUnaryOperator colors) {
        for (int pixel = 0; pixel < argb.length; pixel++) {
            int number = numbers.level(pixel, 0);
            argb[pixel] = opaque(number == 0 ? dimmed(argb[pixel]) : colors.applyAsInt(number));
        }
    }

    private static int dimmed(int color) {
        return color >> 1 & 0x7F7F7F;
    }

    private static int opaque(int rgb) {
        return 0xFF000000 | rgb;
    }
}
