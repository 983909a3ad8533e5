package bundlescope.vulkan.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class WriteRegionsTest {
    @Test
    void neighboursBecomeOneRegion() {
        var regions = new WriteRegions();
        regions.add(100, 0, 8);
        regions.add(108, 8, 4);
        regions.add(112, 16, 4);
        assertThat(regions.count()).isEqualTo(2);
        assertThat(regions.size(0)).isEqualTo(12);
    }

    @Property(seed = "1", tries = 300)
    void eachByteComesFromItsLastWriteAndOnlyOnce(@ForAll @Size(max = 12) List<@IntRange(max = 255) Integer> writes) {
        var regions = new WriteRegions();
        long[] expected = new long[40];
        long source = 1;
        for (int write : writes) {
            int at = write % 32;
            int size = 1 + write / 32;
            regions.add(source, at, size);
            for (int i = 0; i < size; i++) {
                expected[at + i] = source++;
            }
        }
        regions.removeOverlaps();
        long[] copied = new long[expected.length];
        for (int region = 0; region < regions.count(); region++) {
            for (int i = 0; i < regions.size(region); i++) {
                copied[(int) regions.destination(region) + i] += regions.source(region) + i;
            }
        }
        assertThat(copied).isEqualTo(expected);
    }
}
