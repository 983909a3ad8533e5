package bundlescope.app.install;

import static java.util.stream.Collectors.joining;

import bundlescope.app.cli.Terminal;
import bundlescope.samples.Samples;
import bundlescope.webgpu.type.Mode;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/// Prints the script that completes commands, options, files and samples.
@Command(
        name = "completion",
        description = "Prints a script with which bash and zsh complete commands, options, files and samples.",
        footer = "  source <(bundlescope completion)       in ~/.bashrc or ~/.zshrc")
public final class CompletionCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        CommandLine root = Objects.requireNonNull(spec).root().commandLine();
        String script = AutoComplete.bash(root.getCommandName(), root);
        for (Mode mode : Mode.values()) {
            script = script.replace('"' + mode.name() + '"', mode.name().toLowerCase(Locale.ROOT));
        }
        String optionsWithValues = root.getSubcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().options().stream())
                .filter(option -> option.arity().max() > 0)
                .map(OptionSpec::names)
                .flatMap(Stream::of)
                .distinct()
                .collect(joining("|"));
        String samples = Samples.all().stream()
                .flatMap(sample -> Stream.of(sample.name(), sample.shortName()))
                .distinct()
                .collect(joining("\n"));
        Terminal.of(spec).out().print(script + scenes(optionsWithValues, samples));
    }

    /// picocli offers either files or a list of words for a parameter, and a scene may be named by both.
    private static String scenes(String optionsWithValues, String samples) {
        return """

            function _complete_bundlescope_scenes() {
              _complete_bundlescope
              local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} IFS=$'\\n'
              case $word in -*) return ;; esac
              case $previous in %s) return ;; esac
              type compopt &>/dev/null && compopt -o filenames 2>/dev/null
              COMPREPLY+=( $(compgen -f -- "$word") )
              if [[ -n $word || $previous == samples ]]; then
                COMPREPLY+=( $(compgen -W '%s' -- "$word") )
              fi
            }
            complete -F _complete_bundlescope_scenes bundlescope
            """.formatted(optionsWithValues, samples);
    }
}
