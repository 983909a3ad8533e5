package bundlescope.vulkan;

import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.DeviceInfo;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.Instance;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.vulkan.device.PhysicalDevice;
import bundlescope.vulkan.device.VulkanException;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.resource.Formats;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limits;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// One Vulkan device as a WebGPU adapter. Any thread may open a back end on it.
///
/// All back ends share one `VkDevice`. When that hangs or is lost, they fail, and the next one opens on a new
/// `VkDevice`; the old one is destroyed if its work ever ends. Some drivers crash a process that exits with a live
/// device, so an adapter that is still open closes itself at exit.
public final class VulkanAdapter implements Adapter {
    /// A `VkDevice`, and the back ends that still have objects on it. Each has an instance of its own, as lavapipe's
    /// devices share their instance's threads, so that one which hangs would hold up the next.
    private record Tenancy(Instance instance, Gpu gpu, List<VulkanBackend> backends) {
        static Tenancy open(VulkanOptions options) throws NoDeviceException {
            Instance instance = Instance.open(options.layerListener());
            try {
                return new Tenancy(
                        instance,
                        new Gpu(instance.choose(options.device()), options.portableShaders()),
                        new ArrayList<>());
            } catch (NoDeviceException e) {
                instance.close();
                throw e;
            } catch (VulkanException e) {
                instance.close();
                throw new NoDeviceException("The Vulkan device cannot be opened: " + e.getMessage());
            }
        }

        /// One at a time in the whole process: NVIDIA's driver may crash if two exit hooks do this at once.
        void close() {
            synchronized (Tenancy.class) {
                gpu.close();
                instance.close();
            }
        }
    }

    private final VulkanOptions options;
    private final AdapterInfo info;
    private final Set<FeatureName> features;
    private final Limits limits;
    private final Formats formats;
    private final long memoryBudget;
    private final Thread exitHook = new Thread(this::tearDown, "Vulkan teardown");
    /// The last one is in use, unless it is lost.
    private final List<Tenancy> tenancies = new ArrayList<>();

    private boolean isClosed;

    private VulkanAdapter(VulkanOptions options) throws NoDeviceException {
        tenancies.add(Tenancy.open(options));
        PhysicalDevice physical = tenancies.getFirst().gpu().physical();
        DeviceInfo chosen = physical.describe();
        this.options = options.withDevice(String.valueOf(chosen.index()));
        info = new AdapterInfo(
                chosen.name(),
                chosen.driver(),
                chosen.kind() == DeviceInfo.Kind.SOFTWARE ? AdapterInfo.Kind.SOFTWARE : AdapterInfo.Kind.HARDWARE);
        features = Offer.features(physical);
        limits = Offer.limits(physical);
        formats = Formats.of(physical);
        memoryBudget = Math.min(options.memoryBudget(), physical.memorySize() / 4 * 3);
    }

    /// Opens the best device, or the one that the options name.
    public static VulkanAdapter open(VulkanOptions options) throws NoDeviceException {
        VulkanAdapter adapter = new VulkanAdapter(options);
        Runtime.getRuntime().addShutdownHook(adapter.exitHook);
        return adapter;
    }

    /// Lists this machine's devices, usable or not.
    public static List<DeviceInfo> devices() throws NoDeviceException {
        try (Instance instance = Instance.open(null)) {
            return instance.describeDevices();
        }
    }

    @Override
    public AdapterInfo info() {
        return info;
    }

    @Override
    public Set<FeatureName> features() {
        return features;
    }

    @Override
    public Limits limits() {
        return limits;
    }

    /// The most bytes of GPU objects that one WebGPU device may hold.
    public long memoryBudget() {
        return memoryBudget;
    }

    /// The live Vulkan objects on the `VkDevice` in use.
    public synchronized Map<Census.Kind, Long> liveObjects() {
        return current().gpu().census().snapshot();
    }

    /// Frees every object that is no longer reachable, now instead of when it is due.
    public synchronized void collectGarbage() {
        current().backends().forEach(VulkanBackend::collectGarbage);
    }

    @Override
    public synchronized Backend open(Set<FeatureName> wanted, Limits wantedLimits, Mode mode) {
        try {
            Tenancy tenancy = current();
            var timeline = new Timeline(tenancy.gpu(), options.timeLimit());
            var backend = new VulkanBackend(
                    timeline, new Engine(timeline, formats, wanted, wantedLimits, mode, memoryBudget));
            tenancy.backends().add(backend);
            return backend;
        } catch (VulkanException e) {
            throw new DeviceLostException(e.getMessage());
        }
    }

    private Tenancy current() {
        if (isClosed) {
            throw new DeviceLostException("The adapter is closed");
        }
        sweep();
        if (tenancies.isEmpty() || tenancies.getLast().gpu().lossReason() != null) {
            try {
                tenancies.add(Tenancy.open(options));
            } catch (NoDeviceException e) {
                throw new DeviceLostException("The device was lost and no other could be made. " + e.getMessage());
            }
        }
        return tenancies.getLast();
    }

    /// Forgets the back ends that are gone, and destroys each `VkDevice` that is of no more use and empty.
    private void sweep() {
        for (Tenancy tenancy : List.copyOf(tenancies)) {
            tenancy.backends().removeIf(VulkanBackend::isGone);
            if (tenancy.backends().isEmpty() && (isClosed || tenancy.gpu().lossReason() != null)) {
                tenancies.remove(tenancy);
                tenancy.close();
            }
        }
    }

    @Override
    public void close() {
        tearDown();
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException _) {
            // The process is exiting, and the hook finds nothing left to do.
        }
    }

    private synchronized void tearDown() {
        if (!isClosed) {
            isClosed = true;
            tenancies.forEach(tenancy -> tenancy.backends().forEach(VulkanBackend::evict));
            sweep();
        }
    }
}
