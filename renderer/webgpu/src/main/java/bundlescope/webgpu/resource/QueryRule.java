package bundlescope.webgpu.resource;

import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;

/// Rules for query sets and queries.
public enum QueryRule implements Rule {
    QUERY_COUNT(
            "A query set holds at most {most} queries, not {count}.",
            "Spread the queries over several sets.",
            "queryset-creation"),
    QUERY_SET_DESTROYED(
            "{querySet} is destroyed.", "Destroy it only after the last submit that uses it.", "queryset-destruction"),
    QUERY_TYPE(
            "{querySet} holds {type} queries, but {needed} queries are needed here.",
            "Make a query set of that type.",
            "querytype"),
    QUERY_RANGE(
            "{count} queries from number {first} do not fit in {querySet}, which has {available}.",
            "Lower the index, or make the set larger.",
            "querytype"),
    OCCLUSION_SET_MISSING("The pass has no occlusionQuerySet.", "Give one in beginRenderPass.", "occlusion"),
    OCCLUSION_REUSED("Query {index} was written before in this pass.", "Use each index once in a pass.", "occlusion"),
    OCCLUSION_OPEN("Occlusion query {index} is still open.", "Call endOcclusionQuery first.", "occlusion"),
    OCCLUSION_NOT_OPEN("No occlusion query is open.", "Call beginOcclusionQuery first.", "occlusion"),
    TIMESTAMP_INDICES(
            "The timestamps go to indices {beginning} and {end}.",
            "Give at least one index, and not the same one twice.",
            "timestamp");

    private final RuleText text;

    QueryRule(String message, String fix, String section) {
        text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }
}
