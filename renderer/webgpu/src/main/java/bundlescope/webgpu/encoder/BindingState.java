package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.binding.Bound;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.pipeline.GpuPipeline;
import bundlescope.webgpu.usage.Access;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The pipeline, bind groups and immediates that are set, and whether they are enough to run.
///
/// It keeps the command that set each value, so that a debugger can show the same state that the checks see. A group
/// is checked once after it or the pipeline changes, not at each draw.
public sealed class BindingState permits RenderState {
    private static final int MOST_GROUPS = 8;

    private final @Nullable SetBindGroup[] groups = new SetBindGroup[MOST_GROUPS];
    private @Nullable GpuPipeline pipeline;
    private int uncheckedGroups;
    private byte[] immediates = {};
    private long immediateWords;

    /// The last `setBindGroup` at an index, whose group may be null.
    public final @Nullable SetBindGroup group(int index) {
        return groups[index];
    }

    /// The first `size` bytes of the immediates. What is not set is 0.
    public final byte[] immediates(int size) {
        return Arrays.copyOf(immediates, size);
    }

    /// A bit for each word of immediates that is set.
    public final long immediateWords() {
        return immediateWords;
    }

    /// The groups that a pipeline needs, of those that are set.
    public final List<SetBindGroup> groupsOf(GpuPipeline user) {
        List<SetBindGroup> used = new ArrayList<>();
        for (SetBindGroup set : groups) {
            if (set != null && set.group() != null && (user.groupMask() >> set.index() & 1) != 0) {
                used.add(set);
            }
        }
        return used;
    }

    final void setPipeline(GpuPipeline next) {
        if (next != pipeline) {
            pipeline = next;
            uncheckedGroups = -1;
        }
    }

    final void set(SetBindGroup command) {
        groups[command.index()] = command;
        uncheckedGroups |= 1 << command.index();
    }

    final void set(SetImmediates command) {
        int end = command.offset() + command.data().length;
        if (end > immediates.length) {
            immediates = immediates(end);
        }
        System.arraycopy(command.data(), 0, immediates, command.offset(), command.data().length);
        for (int word = command.offset() / 4; word < end / 4; word++) {
            immediateWords |= 1L << word;
        }
    }

    void clear() {
        Arrays.fill(groups, null);
        pipeline = null;
        Arrays.fill(immediates, (byte) 0);
        immediateWords = 0;
    }

    /// Throws unless a pipeline is set with all that it needs, and returns it.
    final GpuPipeline checkBindings() {
        GpuPipeline current = pipeline;
        if (current == null) {
            throw DrawRule.PIPELINE_NOT_SET.broken();
        }
        int unchecked = uncheckedGroups & current.groupMask();
        if (unchecked != 0) {
            checkGroups(current, unchecked);
        }
        long missing = current.immediateWords() & ~immediateWords;
        if (missing != 0) {
            throw DrawRule.IMMEDIATES_NOT_SET.broken(current, Long.numberOfTrailingZeros(missing) * 4);
        }
        return current;
    }

    private void checkGroups(GpuPipeline current, int indices) {
        for (int rest = indices; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            SetBindGroup set = groups[index];
            GpuBindGroup group = set == null ? null : set.group();
            if (group == null) {
                throw DrawRule.GROUP_NOT_SET.broken(current, index);
            }
            current.checkGroup(index, group);
        }
        if (current.writesResources() && writableBindings() > 1) {
            checkAliasing(current);
        }
        uncheckedGroups = 0;
    }

    private int writableBindings() {
        int count = 0;
        for (SetBindGroup set : groups) {
            count += set == null || set.group() == null ? 0 : set.group().writableBindings();
        }
        return count;
    }

    /// A writable binding beside a read-only one is the usage scope's to refuse; this finds two writable ones.
    private void checkAliasing(GpuPipeline current) {
        List<Bound> writable = new ArrayList<>();
        for (SetBindGroup set : groupsOf(current)) {
            for (Bound bound : requireNonNull(set.group()).bindingsAt(set.dynamicOffsets())) {
                if (bound.access() == Access.STORAGE_WRITE) {
                    writable.forEach(earlier -> checkApart(earlier, bound));
                    writable.add(bound);
                }
            }
        }
    }

    private static void checkApart(Bound first, Bound second) {
        if ((first.entry().visibility() & second.entry().visibility()) == 0) {
            return;
        }
        if (first instanceof Bound.Buffer a
                && second instanceof Bound.Buffer b
                && a.buffer() == b.buffer()
                && a.offset() < b.offset() + b.size()
                && b.offset() < a.offset() + a.size()) {
            throw DrawRule.WRITABLE_ALIAS.broken(a.buffer());
        }
        if (first instanceof Bound.View(var _, var a)
                && second instanceof Bound.View(var _, var b)
                && a.texture() == b.texture()
                && a.range().overlaps(b.range())) {
            throw DrawRule.WRITABLE_ALIAS.broken(a.texture());
        }
    }
}
