package bundlescope.scene.json;

/// A JSON string.
public record JsonString(String value) implements Json {
    @Override
    public String asText() {
        return value;
    }

    @Override
    public String toString() {
        return JsonWriter.text(this);
    }
}
