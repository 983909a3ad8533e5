package bundlescope.debugger.frame;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.resource.GpuBuffer;
import org.jspecify.annotations.Nullable;

/// One thing that the GPU did in a frame. A bundle's commands stand where the bundle ran.
public sealed interface Event {
    int origin();

    /// A write from the queue or from a mapping.
    record BufferWrite(int origin, GpuBuffer buffer, long offset, byte[] data) implements Event {}

    record TextureWrite(
            int origin, TexelCopyTextureInfo destination, byte[] data, TexelCopyBufferLayout layout, Extent3D size)
            implements Event {}

    /// A command outside passes: a copy, a clear or the resolving of queries.
    record Transfer(Command command) implements Event {
        @Override
        public int origin() {
            return command.origin();
        }
    }

    record Dispatched(Dispatch dispatch) implements Event {
        @Override
        public int origin() {
            return dispatch.origin();
        }
    }

    /// An event of a render pass.
    sealed interface OfPass extends Event {
        Command.RenderPass pass();

        /// The index of the pass's [PassBegin] among the frame's events.
        int begin();
    }

    record PassBegin(Command.RenderPass pass, int begin) implements OfPass {
        @Override
        public int origin() {
            return pass.origin();
        }
    }

    record InPass(
            Command.RenderPass pass,
            int begin,
            RenderCommand command,
            @Nullable BundleRun via) implements OfPass {
        @Override
        public int origin() {
            return command.origin();
        }

        public boolean isDraw() {
            return command instanceof RenderCommand.AnyDraw;
        }
    }

    /// The moment after a bundle's last command, when its state is cleared.
    record BundleEnd(Command.RenderPass pass, int begin, BundleRun run) implements OfPass {
        @Override
        public int origin() {
            return run.call().origin();
        }
    }

    record PassEnd(Command.RenderPass pass, int begin, int origin) implements OfPass {}

    /// One item of an `executeBundles` list.
    record BundleRun(RenderCommand.ExecuteBundles call, int index) {
        public GpuRenderBundle bundle() {
            return call.bundles()[index];
        }
    }
}
