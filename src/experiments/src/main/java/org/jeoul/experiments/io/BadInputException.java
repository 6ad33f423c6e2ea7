package org.jeoul.experiments.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Input that the user must put right. The message is one line: {@code file:line: cause}. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final int EXCERPT_LENGTH = 60;

    private String[] settings = {};

    /** A fault that belongs to no file. */
    public BadInputException(String cause) {
        super(cause);
    }

    /** A fault of a whole file or folder. */
    public BadInputException(Path file, String cause) {
        super(file + ": " + cause);
    }

    /** A fault on one line, counted from 1. */
    public BadInputException(Path file, long line, String cause) {
        super(file + ":" + line + ": " + cause);
    }

    /** Makes a call that checks a user's value, and blames the user if it refuses the value. */
    public static <T> T onIllegalArgument(Supplier<T> call) {
        try {
            return call.get();
        } catch (BadInputException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw (BadInputException) new BadInputException(String.valueOf(e.getMessage())).initCause(e);
        }
    }

    /**
     * Names the settings that put this fault right, such as {@code encoding}. The message speaks of them in plain words,
     * and each front end adds how its users set them.
     */
    public BadInputException fixedBy(String... settings) {
        this.settings = settings.clone();
        return this;
    }

    /** The names given to {@link #fixedBy}, if any. */
    public List<String> settings() {
        return List.of(settings);
    }

    /** Quotes the start of a user's text for a message. */
    public static String quote(String text) {
        int end = text.offsetByCodePoints(0, Math.min(EXCERPT_LENGTH, text.codePointCount(0, text.length())));
        return '"' + text.substring(0, end).replaceAll("\\p{Cc}", " ") + (end < text.length() ? "...\"" : "\"");
    }
}
