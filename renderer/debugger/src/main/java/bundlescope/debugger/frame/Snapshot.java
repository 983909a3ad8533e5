package bundlescope.debugger.frame;

import bundlescope.scene.run.Run;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.BufferDescriptor;
import bundlescope.webgpu.descriptor.Origin3D;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.TextureAspect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// What the resources that a frame writes held when it started. Each is copied on the GPU just before its first write.
final class Snapshot {
    private final GpuDevice device;
    private final Backend backend;
    private final Set<GpuObject> saved = new HashSet<>();
    private final List<Command> restoring = new ArrayList<>();
    private final List<GpuObject> copies = new ArrayList<>();

    Snapshot(GpuDevice device, Backend backend) {
        this.device = device;
        this.backend = backend;
    }

    void save(GpuObject resource) {
        if (!saved.add(resource)) {
            return;
        }
        if (resource instanceof GpuBuffer buffer && buffer.size() > 0) {
            GpuBuffer copy = Scratch.valid(
                    device.createBuffer(new BufferDescriptor("snapshot", buffer.size(), BufferUsage.COPY_DST)));
            copies.add(copy);
            backend.submit(List.of(new Command.CopyBufferToBuffer(Run.NO_STEP, buffer, 0, copy, 0, buffer.size())));
            restoring.add(new Command.CopyBufferToBuffer(Run.NO_STEP, copy, 0, buffer, 0, buffer.size()));
        } else if (resource instanceof GpuTexture texture) {
            GpuTexture copy = Scratch.valid(device.createTexture(texture.descriptor()));
            copies.add(copy);
            backend.submit(levelCopies(texture, copy));
            restoring.addAll(levelCopies(copy, texture));
        }
    }

    List<Command> restoring() {
        return restoring;
    }

    void free() {
        copies.forEach(backend::destroy);
    }

    private static List<Command> levelCopies(GpuTexture from, GpuTexture to) {
        List<Command> commands = new ArrayList<>();
        for (int level = 0; level < from.mipLevelCount(); level++) {
            commands.add(new Command.CopyTextureToTexture(
                    Run.NO_STEP,
                    new TexelCopyTextureInfo(from, level, Origin3D.ZERO, TextureAspect.ALL),
                    new TexelCopyTextureInfo(to, level, Origin3D.ZERO, TextureAspect.ALL),
                    from.physicalLevelSize(level)));
        }
        return commands;
    }
}
