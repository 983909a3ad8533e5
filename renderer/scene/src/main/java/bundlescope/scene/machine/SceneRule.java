package bundlescope.scene.machine;

import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.RuleText;
import bundlescope.webgpu.diagnostic.Violation;

/// The rules of JavaScript and WebIDL that a step can break before its call reaches WebGPU.
public enum SceneRule implements Rule {
    NO_SUCH_METHOD(
            "the {receiver} \"{id}\" has no method \"{method}\"{hint}",
            "Call a method that this object has, or call this one on the right object.",
            "idl-index"),
    PASS_ONLY_METHOD(
            "the render bundle encoder \"{id}\" has no method \"{method}\": {reason}.",
            "Make this call on the render pass, outside the bundle.",
            "gpurenderbundleencoder"),
    ID_WITHOUT_OBJECT(
            "the id \"{id}\" names no object{hint}", "Make the object, with this id, in an earlier step.", "idl-index"),
    WRONG_OBJECT(
            "{argument} must be {expected}, but \"{id}\" names a {found}.",
            "Give an object of that type.",
            "idl-index"),
    WRONG_VALUE("{argument} must be {expected}, not {found}.", "Write a value of that type.", "idl-index"),
    MISSING_ARGUMENT("{argument} is required{hint}", "Add it to the step.", "idl-index"),
    UNKNOWN_ENUM_VALUE(
            "{value} is not a {type}, which {argument} must be{hint}", "Choose one of the type's values.", "idl-index"),
    NUMBER_OUT_OF_RANGE(
            "{argument} is {value}, but must be a number from {min} to {max}.",
            "Keep the value in that range.",
            "idl-index"),
    NUMBER_NOT_FINITE("{argument} is {value}, but must be a finite {type}.", "Keep the value finite.", "idl-index"),
    LIST_LENGTH("{argument} has {count} items, but must have {expected}.", "Give that many items.", "type-definitions"),
    CANVAS_SIZE(
            "a canvas is at least 1 by 1, not {width} by {height}.", "Give a size of at least 1.", "canvas-rendering"),
    WRITE_PAST_RANGE(
            "the data has {size} bytes, but the mapped range only {range}.",
            "Map a larger range, or write less.",
            "dom-gpubuffer-getmappedrange");

    private final RuleText text;

    SceneRule(String message, String fix, String section) {
        this.text = new RuleText(message, fix, section);
    }

    @Override
    public RuleText text() {
        return text;
    }

    public Violation typeError(Object... values) {
        return broken(values).as(ErrorType.TYPE_ERROR);
    }

    /// A hint as the end of a sentence: itself, or a full stop if there is none.
    public static String ending(String hint) {
        return hint.isEmpty() ? "." : hint;
    }
}
