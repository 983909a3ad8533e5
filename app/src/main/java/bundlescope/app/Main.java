package bundlescope.app;

import bundlescope.app.bench.BenchCommand;
import bundlescope.app.bench.CompareCommand;
import bundlescope.app.check.CheckCommand;
import bundlescope.app.cli.DeviceOption;
import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Failures;
import bundlescope.app.cli.StandardOutput;
import bundlescope.app.cli.Terminal;
import bundlescope.app.install.CompletionCommand;
import bundlescope.app.install.DoctorCommand;
import bundlescope.app.pixel.PixelCommand;
import bundlescope.app.repro.CaptureScriptCommand;
import bundlescope.app.repro.ExportCommand;
import bundlescope.app.repro.MinimizeCommand;
import bundlescope.scene.Spelling;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/// The command line. With no command it opens the window.
@Command(
        name = "bundlescope",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        usageHelpWidth = 100,
        sortOptions = false,
        exitCodeOnExecutionException = ExitStatus.UNUSABLE,
        description = "Builds, runs, explains and times WebGPU render bundles. With no command, opens the window.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  bundlescope                      open the window on a sample",
            "  bundlescope bug.json             open the window on a scene",
            "  bundlescope check bug.json       run a scene and explain its errors",
            "  bundlescope bench meshes         time a sample",
            "  bundlescope compare meshes       what bundles save against drawing directly",
            "  bundlescope check --help         more about one command"
        },
        subcommands = {
            CheckCommand.class,
            BenchCommand.class,
            CompareCommand.class,
            PixelCommand.class,
            CaptureScriptCommand.class,
            MinimizeCommand.class,
            ExportCommand.class,
            SamplesCommand.class,
            SchemaCommand.class,
            DoctorCommand.class,
            CompletionCommand.class,
        })
public final class Main implements Callable<Integer> {
    private static final int SECONDS_TO_EXIT = 10;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A scene, or the name of a sample, to open.")
    private @Nullable String file;

    @Mixin
    private DeviceOption device = new DeviceOption();

    @Spec
    private @Nullable CommandSpec spec;

    public static void main(String[] args) {
        // Standard output is UTF-8 under any locale, as JSON must be.
        StandardOutput stream = new StandardOutput();
        PrintWriter out = new PrintWriter(stream, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        int status = Math.max(run(out, err, args), stream.conclude(new Terminal(out, err)));
        haltLater(status);
        System.exit(status);
    }

    /// Ends the process even if a driver hangs in a shutdown hook.
    private static void haltLater(int status) {
        CompletableFuture.delayedExecutor(SECONDS_TO_EXIT, TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(status));
    }

    /// Runs one command line, and returns its exit status.
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            return new CommandLine(new Main())
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((misuse, _) -> misused(misuse))
                    .setExecutionExceptionHandler((failure, command, _) -> failed(failure, command))
                    .execute(args);
        } catch (VirtualMachineError | LinkageError failure) {
            new Terminal(out, err).complain(Failures.explain(failure));
            return ExitStatus.UNUSABLE;
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public Integer call() {
        List<String> commands =
                List.copyOf(Objects.requireNonNull(spec).subcommands().keySet());
        Window.open(file, device, commands);
        return ExitStatus.AS_EXPECTED;
    }

    private static int misused(ParameterException misuse) {
        CommandLine command = misuse.getCommandLine();
        Terminal terminal = Terminal.of(command.getCommandSpec());
        List<String> given = command.getParseResult() == null
                ? List.of()
                : command.getParseResult().originalArgs();
        String hint = command.getParent() == null && !given.isEmpty()
                ? Spelling.hint(given.getFirst(), command.getSubcommands().keySet())
                : "";
        terminal.complain(
                hint.isEmpty()
                        ? String.valueOf(misuse.getMessage())
                        : "there is no command \"" + given.getFirst() + "\"" + hint);
        UnmatchedArgumentException.printSuggestions(misuse, command.getErr());
        command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.UNUSABLE;
    }

    private static int failed(Exception failure, CommandLine command) {
        Terminal.of(command.getCommandSpec()).complain(Failures.explain(failure));
        return ExitStatus.UNUSABLE;
    }
}
