package bundlescope.app.cli;

/// Why a command cannot go on, in words for the user. It ends the command with [ExitStatus#UNUSABLE].
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CommandException(String message) {
        super(message);
    }
}
