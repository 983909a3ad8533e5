package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.BlendFactor;
import bundlescope.webgpu.type.BlendOperation;
import java.util.function.Predicate;

/// The blend equation for colour or for alpha.
public record BlendComponent(BlendOperation operation, BlendFactor srcFactor, BlendFactor dstFactor) {
    public boolean hasFactor(Predicate<BlendFactor> test) {
        return test.test(srcFactor) || test.test(dstFactor);
    }
}
