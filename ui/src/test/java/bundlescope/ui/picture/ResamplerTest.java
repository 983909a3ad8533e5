package bundlescope.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.run.Picture;
import org.junit.jupiter.api.Test;

class ResamplerTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static int[] scaled(Picture picture, double scale, int left, int width) {
        int[] row = new int[width];
        Resampler.fill(picture, scale, left, 0, row, width, 1);
        return row;
    }

    @Test
    void aWholeScaleRepeatsPixelsExactly() {
        assertThat(scaled(new Picture(2, 1, new int[] {RED, BLUE}), 3, 1, 4)).containsExactly(RED, RED, BLUE, BLUE);
    }

    @Test
    void shrinkingAverages() {
        assertThat(scaled(new Picture(2, 2, new int[] {RED, BLUE, BLUE, RED}), 0.5, 0, 1))
                .containsExactly(0xFF7F007F);
    }

    @Test
    void whatIsTransparentShowsAChequer() {
        assertThat(scaled(new Picture(1, 1, new int[] {0}), 16, 7, 2)).containsExactly(0xFFCCCCCC, 0xFF999999);
    }
}
