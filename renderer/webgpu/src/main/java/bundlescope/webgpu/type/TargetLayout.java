package bundlescope.webgpu.type;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The formats and sample count on which a pass, a bundle and a pipeline must agree. Trailing nulls do not count, and
/// are dropped.
public record TargetLayout(
        List<@Nullable TextureFormat> colorFormats,
        @Nullable TextureFormat depthStencilFormat,
        long sampleCount) {
    public TargetLayout {
        int count = colorFormats.size();
        while (count > 0 && colorFormats.get(count - 1) == null) {
            count--;
        }
        colorFormats =
                Collections.unmodifiableList(new ArrayList<@Nullable TextureFormat>(colorFormats.subList(0, count)));
    }

    /// The layout with one colour attachment.
    public static TargetLayout of(TextureFormat color, @Nullable TextureFormat depthStencilFormat, long sampleCount) {
        List<@Nullable TextureFormat> colors = new ArrayList<>();
        colors.add(color);
        return new TargetLayout(colors, depthStencilFormat, sampleCount);
    }

    public boolean isEmpty() {
        return colorFormats.isEmpty() && depthStencilFormat == null;
    }

    /// What the colour attachments count towards `maxColorAttachmentBytesPerSample`.
    public int bytesPerSample() {
        int total = 0;
        for (TextureFormat format : colorFormats) {
            if (format != null) {
                int alignment = format.renderTargetAlignment();
                total = Math.ceilDiv(total, alignment) * alignment + format.renderTargetCost();
            }
        }
        return total;
    }
}
