package bundlescope.wgsl.check;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.syntax.Attribute;
import bundlescope.wgsl.syntax.DeclNode;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Checks a structure and lays out its members.
final class StructChecker {
    private final ExpressionChecker expressions;
    private final IoChecker io;

    StructChecker(ExpressionChecker expressions, IoChecker io) {
        this.expressions = expressions;
        this.io = io;
    }

    StructType check(DeclNode.Struct node) {
        List<StructType.Member> members = new ArrayList<>();
        Set<Integer> locations = new HashSet<>();
        for (DeclNode.Field field : node.members()) {
            Type type = memberType(field, field == node.members().getLast());
            long align = align(field, type);
            Io attributes = io.read(field.attributes(), type);
            if (attributes.location() != null && !locations.add(attributes.location())) {
                throw new CompileError(field.span(), "another member has @location(" + attributes.location() + ")");
            }
            members.add(new StructType.Member(
                    field.name().text(),
                    type,
                    Type.roundUp(StructType.endOf(members), align),
                    size(field, type),
                    align,
                    attributes,
                    field.span()));
        }
        var struct = new StructType(node.name().text(), members);
        Limit.TYPE_BYTES.check(struct.size(), node.span());
        Limit.TYPE_DEPTH.check(Traits.of(struct).depth(), node.span());
        return struct;
    }

    private Type memberType(DeclNode.Field field, boolean last) {
        Type type = expressions.types.check(field.type());
        Traits traits = Traits.of(type);
        if (type instanceof ArrayType array && array.isRuntimeSized()) {
            if (!last) {
                throw new CompileError(field.span(), "a runtime-sized array must be the last member");
            }
        } else if (!traits.plain() || !traits.creationFixedFootprint()) {
            throw new CompileError(
                    field.type().span(), "expected a plain type of a fixed size for a member, found '" + type + "'");
        }
        return type;
    }

    private long align(DeclNode.Field field, Type type) {
        Attribute attribute = field.attributes().get(Attribute.Kind.ALIGN);
        if (attribute == null) {
            return type.align();
        }
        long align = expressions.attributeValue(attribute, 1, Long.MAX_VALUE);
        if (Long.bitCount(align) != 1 || align < type.align()) {
            throw new CompileError(
                    attribute.span(),
                    "expected a power of two for @align, and at least the " + type.align() + " that '" + type
                            + "' needs; found " + align);
        }
        return align;
    }

    private long size(DeclNode.Field field, Type type) {
        Attribute attribute = field.attributes().get(Attribute.Kind.SIZE);
        if (attribute == null) {
            return type.size();
        }
        if (!Traits.of(type).creationFixedFootprint()) {
            throw new CompileError(attribute.span(), "a runtime-sized array takes no @size");
        }
        return expressions.attributeValue(attribute, type.size(), Long.MAX_VALUE);
    }
}
