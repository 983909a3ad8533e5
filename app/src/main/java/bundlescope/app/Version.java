package bundlescope.app;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/// The program's version, which the build writes into the jar's manifest.
public final class Version implements IVersionProvider {
    public static String number() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Bundlescope " + number()};
    }
}
