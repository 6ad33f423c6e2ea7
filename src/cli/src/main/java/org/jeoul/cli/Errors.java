package org.jeoul.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns a failure into one line and an exit status. */
final class Errors {
    private static final int INTERNAL_ERROR = 70;
    private static final int CLOSED_PIPE = 141;

    private Errors() {}

    static int report(Throwable fault, PrintWriter err) {
        String message = describe(fault);
        if (message == null) {
            err.println("jeoul: internal error; please report it with this trace:");
            fault.printStackTrace(err);
            return INTERNAL_ERROR;
        }
        if (message.equals("Broken pipe")) {
            return CLOSED_PIPE; // as after `| head`, which is nobody's fault
        }
        err.println("jeoul: " + Table.printable(message));
        return Jeoul.BAD_INPUT;
    }

    /** What the user can put right, or null if the fault is the program's own. */
    private static @Nullable String describe(Throwable fault) {
        return switch (fault) {
            case ParameterException e -> e.getMessage() + advice(e);
            case BadInputException e -> withAdvice(e);
            case NoSuchFileException e -> e.getFile() + ": no such file or folder";
            case AccessDeniedException e -> e.getFile() + ": permission denied";
            case FileAlreadyExistsException e -> e.getFile() + ": a file of this name is in the way";
            case IOException e -> e.getMessage();
            case OutOfMemoryError e -> "out of memory; allow more with, for example, JEOUL_OPTS=-Xmx8g";
            default -> fault.getCause() == null ? null : describe(fault.getCause());
        };
    }

    /** The message, with the options that put the fault right. */
    static String withAdvice(BadInputException fault) {
        return fault.getMessage()
                + (fault.settings().isEmpty() ? "" : " (use --" + String.join(" and --", fault.settings()) + ")");
    }

    private static String advice(ParameterException fault) {
        if (fault instanceof UnmatchedArgumentException unmatched) {
            if (!unmatched.isUnknownOption() && fault.getCommandLine().getParent() != null) {
                return " (put a text of several words in quotes)";
            }
            if (!unmatched.getSuggestions().isEmpty()) {
                return " (did you mean " + unmatched.getSuggestions().getFirst() + "?)";
            }
        }
        return " (see '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help')";
    }
}
