package bundlescope.app;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.Terminal;
import bundlescope.samples.Samples;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/// Lists the samples, or prints one.
@Command(
        name = "samples",
        description = "Lists the samples, or prints one. Every command takes a sample's name in place of a file.",
        footer = {"  bundlescope samples", "  bundlescope samples triangle > mine.json       start from a sample"})
final class SamplesCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The sample to print.")
    private @Nullable String name;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        Terminal terminal = Terminal.of(spec);
        if (name == null) {
            Samples.all().forEach(sample -> terminal.line("%-38s %s".formatted(sample.name(), sample.title())));
        } else {
            String missing = "there is no sample \"" + name + "\"" + Samples.hintFor(name);
            terminal.out()
                    .print(Samples.named(name)
                            .orElseThrow(() -> new CommandException(missing))
                            .text());
        }
    }
}
