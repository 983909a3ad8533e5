package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.EndOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommand.SetBlendConstant;
import bundlescope.webgpu.command.RenderCommand.SetScissorRect;
import bundlescope.webgpu.command.RenderCommand.SetStencilReference;
import bundlescope.webgpu.command.RenderCommand.SetViewport;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.descriptor.RenderPassDescriptor;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.resource.QueryRule;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Mode;
import bundlescope.webgpu.type.QueryType;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Records a render pass. Its mistakes surface when its command encoder is finished.
public final class GpuRenderPassEncoder extends RenderEncoder {
    private final GpuCommandEncoder parent;
    private final RenderPassDescriptor descriptor;
    private final BitSet writtenQueries = new BitSet(0);
    private @Nullable RenderTargets targets;
    private @Nullable BeginOcclusionQuery openQuery;
    private long bundleDraws;
    private List<GpuRenderBundle> lastBundles = List.of();

    GpuRenderPassEncoder(DeviceContext context, GpuCommandEncoder parent, RenderPassDescriptor descriptor) {
        super(context, "render pass", descriptor.label());
        this.parent = parent;
        this.descriptor = descriptor;
        parent.beginPass(this, descriptor.timestampWrites(), this::begin);
    }

    public void setViewport(float x, float y, float width, float height, float minDepth, float maxDepth) {
        encode(() -> {
            long most = context.limits().get(Limit.MAX_TEXTURE_DIMENSION_2D);
            if (!fitsViewport(x, width, most) || !fitsViewport(y, height, most)) {
                throw PassRule.VIEWPORT_BOUNDS.broken(width, height, x, y);
            }
            if (!(minDepth >= 0 && minDepth <= maxDepth && maxDepth <= 1)) {
                throw PassRule.VIEWPORT_DEPTH.broken(minDepth, maxDepth);
            }
            commands.add(new SetViewport(context.origin(), x, y, width, height, minDepth, maxDepth));
        });
    }

    private static boolean fitsViewport(double start, double length, long most) {
        return length >= 0 && length <= most && start >= -2.0 * most && start + length <= 2.0 * most - 1;
    }

    public void setScissorRect(long x, long y, long width, long height) {
        encode(() -> {
            RenderTargets area = requireNonNull(targets);
            if (x + width > area.width() || y + height > area.height()) {
                throw PassRule.SCISSOR_BOUNDS.broken(width, height, x, y, area.width(), area.height());
            }
            commands.add(new SetScissorRect(context.origin(), (int) x, (int) y, (int) width, (int) height));
        });
    }

    public void setBlendConstant(Color color) {
        encode(() -> commands.add(new SetBlendConstant(context.origin(), color)));
    }

    public void setStencilReference(long reference) {
        encode(() -> commands.add(new SetStencilReference(context.origin(), (int) reference)));
    }

    public void beginOcclusionQuery(long queryIndex) {
        encode(() -> {
            GpuQuerySet querySet = descriptor.occlusionQuerySet();
            if (querySet == null) {
                throw QueryRule.OCCLUSION_SET_MISSING.broken();
            }
            querySet.checkRange(queryIndex, 1);
            if (openQuery != null) {
                throw QueryRule.OCCLUSION_OPEN.broken(openQuery.queryIndex());
            }
            if (writtenQueries.get((int) queryIndex)) {
                throw QueryRule.OCCLUSION_REUSED.broken(queryIndex);
            }
            writtenQueries.set((int) queryIndex);
            openQuery = new BeginOcclusionQuery(context.origin(), (int) queryIndex);
            commands.add(openQuery);
            commands.queries++;
        });
    }

    public void endOcclusionQuery() {
        encode(() -> {
            if (openQuery == null) {
                throw QueryRule.OCCLUSION_NOT_OPEN.broken();
            }
            openQuery = null;
            commands.add(new EndOcclusionQuery(context.origin()));
        });
    }

    /// Runs the bundles, and clears the pass's pipeline, groups, buffers and immediates, even if there are none.
    public void executeBundles(List<GpuRenderBundle> bundles) {
        lastBundles = bundles;
        encode(() -> execute(bundles.toArray(new GpuRenderBundle[0])));
    }

    /// What the last `executeBundles` was given, even if it was refused.
    public List<GpuRenderBundle> lastBundles() {
        return lastBundles;
    }

    /// Its attachments, or null if they did not pass their checks.
    public @Nullable RenderTargets targets() {
        return targets;
    }

    public void end() {
        parent.endPass(this, this::finish);
    }

    private void begin() {
        RenderTargets checked = new AttachmentChecks(context).check(descriptor);
        usage.add(checked.uses(), origin());
        targets = checked;
        layout = checked.layout();
        depthReadOnly = checked.depthStencil() != null && checked.depthStencil().depthReadOnly();
        stencilReadOnly =
                checked.depthStencil() != null && checked.depthStencil().stencilReadOnly();
        GpuQuerySet querySet = descriptor.occlusionQuerySet();
        if (querySet != null) {
            querySet.checkUse(context, QueryType.OCCLUSION);
            parent.needs().add(querySet);
        }
    }

    private void execute(GpuRenderBundle[] bundles) {
        TargetLayout passLayout = requireNonNull(layout);
        boolean isDirect = context.mode() == Mode.DIRECT;
        for (GpuRenderBundle bundle : bundles) {
            bundle.checkUsableWith(context);
            bundle.checkAvailable();
            bundle.checkFits(passLayout, depthReadOnly, stencilReadOnly);
            if (isDirect) {
                state.clear();
                for (RenderCommand command : bundle.commands().commands()) {
                    addAgain(command);
                }
            } else {
                usage.add(bundle.uses(), context.origin());
                bundleDraws += bundle.drawCount();
            }
        }
        state.clear();
        parent.needs().add(bundles);
        if (!isDirect) {
            commands.add(new ExecuteBundles(context.origin(), bundles));
            commands.bundleCalls++;
        }
    }

    private Command finish() {
        if (openQuery != null) {
            throw QueryRule.OCCLUSION_OPEN.broken(openQuery.queryIndex()).causedBy(openQuery.origin());
        }
        if (commands.draws + bundleDraws > descriptor.maxDrawCount()) {
            throw PassRule.MAX_DRAW_COUNT.broken(commands.draws + bundleDraws, descriptor.maxDrawCount());
        }
        ResourceUses uses = usage.resolve();
        parent.needs().add(uses);
        return new Command.RenderPass(
                origin(),
                label(),
                requireNonNull(targets),
                descriptor.occlusionQuerySet(),
                descriptor.timestampWrites(),
                commands.finish(),
                uses);
    }
}
