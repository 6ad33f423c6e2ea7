package org.jeoul.experiments.io;

import java.nio.file.Path;

/** Input that the user must put right. The message is one line: {@code file:line: cause}. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int EXCERPT_LENGTH = 60;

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

    /** Quotes the start of a user's text for a message. */
    public static String quote(String text) {
        int end = text.offsetByCodePoints(0, Math.min(EXCERPT_LENGTH, text.codePointCount(0, text.length())));
        return '"' + text.substring(0, end).replaceAll("\\p{Cc}", " ") + (end < text.length() ? "...\"" : "\"");
    }
}
