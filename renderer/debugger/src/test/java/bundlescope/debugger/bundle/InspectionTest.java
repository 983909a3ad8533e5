package bundlescope.debugger.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import bundlescope.debugger.Sketch;
import bundlescope.debugger.text.CommandText;
import bundlescope.debugger.timeline.Lane;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Use;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectionTest {
    @Test
    void countsDrawsTrianglesAndWhatIsSetTwice() {
        Inspection bundle = last("""
        DRAWS u
        r.setPipeline pipeline: 'flat'
        r.setBindGroup index: 0, bindGroup: 'uGroup', dynamicOffsets: [256]
        r.setBindGroup index: 0, bindGroup: 'uGroup', dynamicOffsets: [256]
        r.setImmediates rangeOffset: 0, data: {u32: [0, 7]}
        r.setImmediates rangeOffset: 4, data: {u32: [7]}
        r.draw vertexCount: 7, instanceCount: 10
        r.drawIndirect indirectBuffer: 'u', indirectOffset: 0
        b = r.finish""");
        BundleCounts counts = bundle.counts();
        assertThat(List.of(counts.commands(), counts.draws(), counts.indirectDraws()))
                .containsExactly(10, 3, 1);
        assertThat(counts.triangles()).isEqualTo(21);
        assertThat(counts.redundant().stream()).containsExactly(3, 5, 7);
        assertThat(bundle.holdings())
                .extracting(holding -> bundle.trace().titleOf(holding.object()), Holding::roles)
                .containsExactly(
                        tuple("flat", Set.of()),
                        tuple("uGroup", Set.of()),
                        tuple("u", Set.of(Use.Role.UNIFORM, Use.Role.ARGUMENTS)));
    }

    @Test
    void foldsDebugGroups() {
        DebugGroups groups = last("""
        RECORD
        r.pushDebugGroup groupLabel: 'all'
        USE u
        repeat 2 {
          r.pushDebugGroup groupLabel: 'one'
          r.draw vertexCount: 3
          r.popDebugGroup
        }
        r.popDebugGroup
        b = r.finish""").groups();
        assertThat(groups.visible(new BitSet())).containsExactly(0);
        assertThat(groups.visible(groups.unfoldedAtFirst())).containsExactly(0, 1, 2, 3, 6, 9);
        assertThat(groups.around(7)).containsExactly(6, 0);
        assertThat(groups.drawsIn(0)).isEqualTo(2);
    }

    @Test
    void holdsABundleAgainstEachPass() {
        Inspection bundle = last("""
        DEPTH_PIPELINES false
        r = device.createRenderBundleEncoder colorFormats: ['bgra8unorm', null]
        b = r.finish
        frame:
        BEGIN
        EXECUTE ['b', 'b']
        pass.end
        DEPTH_PASS
        EXECUTE ['b']
        END""");
        assertThat(bundle.fits()).extracting(Fit::fits).containsExactly(true, false);
        assertThat(bundle.fits().getLast().fields())
                .filteredOn(field -> !field.fits())
                .containsExactly(new Fit.Field("Depth-stencil", "none", "depth32float", false));
        assertThat(bundle.runs())
                .extracting(RunSite::times, RunSite::lastFrame, RunSite::submitted)
                .containsExactly(tuple(6, 2, false), tuple(3, 2, false));
    }

    /// The larger count is past what is compared by common runs.
    @ParameterizedTest
    @ValueSource(ints = {5, 3000})
    void comparesABundleWithItsEarlierSelf(int draws) {
        Inspection bundle = last("""
        frame 2:
        RECORD
        USE u
        r.draw vertexCount: 'frame + 1'
        repeat %d {
          r.draw vertexCount: 'i + 3'
        }
        if frame == 1 {
          r.insertDebugMarker markerLabel: 'new'
        }
        b = r.finish""".formatted(draws));
        assertThat(bundle.changes())
                .extracting(BundleDiff.Change::added, change -> CommandText.of(change.command()))
                .containsExactly(
                        tuple(false, "draw(1)"), tuple(true, "draw(2)"), tuple(true, "insertDebugMarker(\"new\")"));
    }

    @Test
    void knowsAnEarlierSelfInACaptureByItsLabel() {
        Inspection bundle = last("""
        frame:
        DRAWS u
        kept[frame] = r.finish label: 'kept'
        DRAWS u
        once[frame] = r.finish label: 'terrain'
        RUN {repeat: 'frame + 1', do: ['kept[i]']}, 'once[frame]'""");
        assertThat(new BundleIndex(bundle.trace()).lineages())
                .extracting(List::size)
                .containsExactly(1, 3, 1, 1);
    }

    @Test
    void tellsWhatHappensToABundleAndToWhatItReads() {
        Inspection bundle = last("""
        DRAWS u
        b = r.finish
        frame:
        if frame == 1 {
          MOVE u
          DRAWS u
          b = r.finish
        }
        if frame == 2 {
          u.destroy
          BUFFER u
        }
        RUN 'b'""");
        assertThat(words(Lane.ofBundle(bundle.trace(), bundle.lineage())))
                .containsExactly(
                        "recorded -1", "executed 0", "dropped 1", "recorded 1", "executed 1", "not submitted 2");
        assertThat(Lane.ofHoldings(bundle.trace(), bundle.lineage()))
                .map(InspectionTest::words)
                .containsExactly(List.of("written -1", "written 1", "destroyed 2", "replaced 2"));
    }

    private static List<String> words(Lane lane) {
        return lane.events().stream()
                .map(event -> event.kind().word() + " " + event.frame())
                .toList();
    }

    private static Inspection last(String sketch) {
        Trace trace = Sketch.trace(sketch);
        return Inspection.of(trace, new BundleIndex(trace), trace.bundles().getLast());
    }
}
