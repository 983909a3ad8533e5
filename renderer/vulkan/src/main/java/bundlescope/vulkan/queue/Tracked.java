package bundlescope.vulkan.queue;

/// A resource whose reads and writes [Barriers] keeps apart.
public class Tracked {
    long lastUse;
    long lastWrite;
}
