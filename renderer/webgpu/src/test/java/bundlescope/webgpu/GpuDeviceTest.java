package bundlescope.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.core.DeviceRule;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.BufferDescriptor;
import bundlescope.webgpu.descriptor.DeviceDescriptor;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.ErrorFilter;
import bundlescope.webgpu.type.Mode;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/// What only the Java API can bring about. The other rules are broken by scenes, in the scene module's `RulesTest`.
class GpuDeviceTest {
    private static final BufferDescriptor BUFFER = new BufferDescriptor("b", 16, BufferUsage.COPY_DST);

    private final List<Diagnostic> errors = new ArrayList<>();

    private GpuDevice open(Adapter adapter) {
        GpuDevice device = GpuDevice.open(adapter, DeviceDescriptor.DEFAULT, Mode.NATIVE);
        device.onError(errors::add);
        return device;
    }

    private GpuDevice refusing(BiFunction<GpuObject, String, Violation> refusal) {
        return open(new ObservedAdapter(new NullAdapter(), backend -> new ForwardingBackend(backend) {
            @Override
            public Handle create(GpuObject object) {
                throw refusal.apply(object, "none is left");
            }
        }));
    }

    @Test
    void anObjectServesOnlyItsOwnDevice() {
        try (GpuDevice maker = open(new NullAdapter());
                GpuDevice user = open(new NullAdapter())) {
            user.queue().writeBuffer(maker.createBuffer(BUFFER), 0, MemorySegment.ofArray(new int[1]));
        }

        assertThat(errors).extracting(Diagnostic::rule).containsExactly(DeviceRule.OTHER_DEVICE);
    }

    @Test
    void aLackOfMemoryPassesAValidationScopeAndIsCaughtByItsOwn() {
        try (GpuDevice device = refusing(DeviceRule::outOfMemory)) {
            device.pushErrorScope(ErrorFilter.OUT_OF_MEMORY);
            device.pushErrorScope(ErrorFilter.VALIDATION);

            assertThat(device.createBuffer(BUFFER).isValid()).isFalse();
            assertThat(device.popErrorScope()).isNull();
            assertThat(device.popErrorScope().rule()).isEqualTo(DeviceRule.OUT_OF_MEMORY);
        }
    }

    @Test
    void theUserOfWhatTheDriverRefusedPointsBackAtThatCall() {
        try (GpuDevice device = refusing(DeviceRule::internal)) {
            device.setOrigin(7);
            GpuBuffer buffer = device.createBuffer(BUFFER);
            device.setOrigin(8);
            device.queue().writeBuffer(buffer, 0, MemorySegment.ofArray(new int[1]));
        }

        assertThat(errors)
                .extracting(Diagnostic::type, Diagnostic::rule, Diagnostic::origin, Diagnostic::cause)
                .containsExactly(
                        tuple(ErrorType.INTERNAL, DeviceRule.DRIVER_REFUSED, 7, 7),
                        tuple(ErrorType.VALIDATION, DeviceRule.INVALID_OBJECT, 8, 7));
    }

    @Test
    void aDestroyedDeviceReportsNothing() {
        try (GpuDevice device = open(new NullAdapter())) {
            device.destroy();
            device.createBuffer(new BufferDescriptor("no usage", 16, 0));

            assertThat(device.popErrorScope()).isNull();
        }

        assertThat(errors).isEmpty();
    }
}
