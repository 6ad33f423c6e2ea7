package org.jeoul.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Gets a failure to write past a PrintWriter, which would hide a full disk and carry on after a closed pipe. */
final class LoudWriter extends Writer {
    private final Writer out;

    LoudWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        try {
            out.write(chars, offset, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        flush();
    }
}
