package bundlescope.wgsl.types;

import bundlescope.wgsl.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A structure. Each declaration is a type of its own, so structures compare by identity.
public final class StructType implements Type {
    /// A member and its place. `size` and `align` include the attributes of those names.
    public record Member(String name, Type type, long offset, long size, long align, Io io, Span span) {
        /// A member that is not in the source.
        public Member(String name, Type type, long offset) {
            this(name, type, offset, type.size(), type.align(), Io.NONE, new Span(0, 0));
        }
    }

    private final String name;
    private final List<Member> members;
    private final Map<String, Integer> indices = new HashMap<>();
    private final long align;
    private final long size;
    private final Traits traits;

    public StructType(String name, List<Member> members) {
        this.name = name;
        this.members = List.copyOf(members);
        members.forEach(member -> indices.put(member.name(), indices.size()));
        align = members.stream().mapToLong(Member::align).max().orElseThrow();
        size = Type.roundUp(endOf(members), align);
        traits = Traits.ofMembers(members);
    }

    /// The offset just past the last of `members`.
    public static long endOf(List<Member> members) {
        return members.isEmpty()
                ? 0
                : members.getLast().offset() + members.getLast().size();
    }

    public String name() {
        return name;
    }

    public List<Member> members() {
        return members;
    }

    /// The position of the member of that name, or -1.
    public int indexOf(String member) {
        return indices.getOrDefault(member, -1);
    }

    Traits traits() {
        return traits;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long align() {
        return align;
    }

    @Override
    public String toString() {
        return name;
    }
}
