package bundlescope.webgpu.resource;

import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.QuerySetDescriptor;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.QueryType;

/// Slots for the results of occlusion or timestamp queries.
public final class GpuQuerySet extends Destroyable {
    public static final int MOST_QUERIES = 4096;

    private final QuerySetDescriptor descriptor;

    public GpuQuerySet(DeviceContext context, QuerySetDescriptor descriptor) {
        super(context, "query set", descriptor.label());
        this.descriptor = descriptor;
        if (descriptor.type() == QueryType.TIMESTAMP) {
            context.requireFeature("A timestamp query set", FeatureName.TIMESTAMP_QUERY);
        }
        initialize(() -> {
            if (descriptor.count() > MOST_QUERIES) {
                throw QueryRule.QUERY_COUNT.broken(MOST_QUERIES, descriptor.count());
            }
        });
    }

    public QueryType type() {
        return descriptor.type();
    }

    public int count() {
        return (int) descriptor.count();
    }

    public void destroy() {
        free();
    }

    public void checkUse(DeviceContext user, QueryType needed) {
        checkUsableWith(user);
        if (type() != needed) {
            throw QueryRule.QUERY_TYPE.broken(this, type(), needed);
        }
    }

    public void checkRange(long first, long count) {
        if (first >= count() || first + count > count()) {
            throw QueryRule.QUERY_RANGE.broken(count, first, this, count());
        }
    }

    @Override
    protected Rule destroyedRule() {
        return QueryRule.QUERY_SET_DESTROYED;
    }
}
