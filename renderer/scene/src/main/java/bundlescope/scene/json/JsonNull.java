package bundlescope.scene.json;

/// JSON's `null`.
public enum JsonNull implements Json {
    INSTANCE;

    @Override
    public String toString() {
        return "null";
    }
}
