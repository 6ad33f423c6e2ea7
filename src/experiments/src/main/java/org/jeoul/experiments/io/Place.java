package org.jeoul.experiments.io;

import java.nio.file.Path;

/** A line of a file, counted from 1. */
public record Place(Path file, long line) {
    /** An exception that blames this line. */
    public BadInputException error(String cause) {
        return new BadInputException(file, line, cause);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
