package bundlescope.wgsl.check;

import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.Interpolation;
import bundlescope.wgsl.reflect.InterpolationSampling;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.syntax.Attribute;
import bundlescope.wgsl.syntax.Attributes;
import bundlescope.wgsl.syntax.Token;
import bundlescope.wgsl.types.Io;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import org.jspecify.annotations.Nullable;

/// Reads the interface attributes of one parameter, result or member, with the rules that hold in any stage.
final class IoChecker {
    private final ExpressionChecker expressions;

    IoChecker(ExpressionChecker expressions) {
        this.expressions = expressions;
    }

    Io read(Attributes attributes, Type type) {
        Attribute builtinAttribute = attributes.get(Attribute.Kind.BUILTIN);
        Attribute locationAttribute = attributes.get(Attribute.Kind.LOCATION);
        Attribute interpolate = attributes.get(Attribute.Kind.INTERPOLATE);
        Attribute invariant = attributes.get(Attribute.Kind.INVARIANT);
        BuiltinValue builtin = builtinAttribute == null ? null : builtin(builtinAttribute, type);
        Integer location = locationAttribute == null ? null : location(locationAttribute, type);
        if (invariant != null && builtin != BuiltinValue.POSITION) {
            throw new CompileError(invariant.span(), "@invariant needs @builtin(position)");
        }
        if (interpolate != null && location == null) {
            throw new CompileError(interpolate.span(), "@interpolate needs @location");
        }
        Interpolation interpolation = interpolate == null ? Io.NONE.interpolation() : interpolation(interpolate, type);
        InterpolationSampling sampling =
                interpolate == null ? Io.NONE.sampling() : sampling(interpolate, interpolation);
        return new Io(
                builtin,
                location,
                interpolation,
                sampling,
                invariant != null,
                builtinAttribute == null ? null : depthMode(builtinAttribute, builtin));
    }

    private static BuiltinValue builtin(Attribute attribute, Type type) {
        BuiltinValue builtin = BuiltinValues.parse(attribute.words().getFirst());
        Type expected = BuiltinValues.ruleOf(builtin).type();
        if (!expected.equals(type)) {
            throw new CompileError(
                    attribute.span(),
                    "expected '" + expected + "' for @builtin(" + Words.of(builtin) + "), found '" + type + "'");
        }
        return builtin;
    }

    private static Io.@Nullable DepthMode depthMode(Attribute attribute, @Nullable BuiltinValue builtin) {
        if (attribute.words().size() == 1) {
            return null;
        }
        Token mode = attribute.words().getLast();
        if (builtin != BuiltinValue.FRAG_DEPTH) {
            throw new CompileError(mode.span(), "only @builtin(frag_depth) takes a second argument");
        }
        return Words.parse(Io.DepthMode.values(), mode.text(), "a depth mode", mode.span());
    }

    private int location(Attribute attribute, Type type) {
        if (!Types.isNumericScalarOrVector(type)) {
            throw new CompileError(
                    attribute.span(), "expected a numeric scalar or vector for @location, found '" + type + "'");
        }
        return expressions.slotNumber(attribute);
    }

    private static Interpolation interpolation(Attribute attribute, Type type) {
        Token word = attribute.words().getFirst();
        Interpolation interpolation =
                Words.parse(Interpolation.values(), word.text(), "an interpolation type", word.span());
        if (interpolation != Interpolation.FLAT && Types.scalarOf(type).isInteger()) {
            throw new CompileError(word.span(), "expected 'flat' for an integer, found '" + word.text() + "'");
        }
        return interpolation;
    }

    private static InterpolationSampling sampling(Attribute attribute, Interpolation interpolation) {
        InterpolationSampling[] allowed = interpolation == Interpolation.FLAT
                ? new InterpolationSampling[] {InterpolationSampling.FIRST, InterpolationSampling.EITHER}
                : new InterpolationSampling[] {
                    InterpolationSampling.CENTER, InterpolationSampling.CENTROID, InterpolationSampling.SAMPLE
                };
        Token word = attribute.words().getLast();
        return attribute.words().size() == 1
                ? allowed[0]
                : Words.parse(allowed, word.text(), "a sampling for '" + Words.of(interpolation) + "'", word.span());
    }
}
