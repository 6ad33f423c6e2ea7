package org.jeoul.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;

/**
 * The lines of a conversation on standard input. Unlike the reader of a file, this never waits for more than one line,
 * and goes on after one that is too long or is not text.
 */
final class InputLines {
    private static final Path NAME = Path.of("standard input");

    /** A noncharacter, which stands for bytes that cannot be decoded. */
    private static final String UNDECODABLE = "\uFFFF";

    private final Reader in;
    private final Charset encoding;
    private final CharBuffer buffer = CharBuffer.allocate(1 << 13).limit(0);
    private StringBuilder line = new StringBuilder();
    private long number;

    InputLines(InputStream in, Charset encoding) {
        this.encoding = encoding;
        this.in = new InputStreamReader(
                in,
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(UNDECODABLE));
    }

    /** Waits for the next line, and returns false if the input has ended. */
    boolean advance() throws IOException {
        line = new StringBuilder();
        number++;
        while (buffer.hasRemaining() || fill()) {
            char c = buffer.get();
            if (c == '\n') {
                return true;
            }
            if (line.length() <= TextFile.MAX_RECORD_LENGTH) {
                line.append(c);
            }
        }
        return !line.isEmpty();
    }

    private boolean fill() throws IOException {
        int count = in.read(buffer.clear());
        buffer.flip();
        return count > 0;
    }

    Place place() {
        return new Place(NAME, number);
    }

    /** The present line, or an exception that blames it. */
    String text() {
        if (line.length() > TextFile.MAX_RECORD_LENGTH) {
            throw place().error("the line is longer than the limit of " + TextFile.MAX_RECORD_LENGTH + " characters");
        }
        if (line.indexOf(UNDECODABLE) >= 0) {
            throw place().error("the line is not " + encoding + " text").fixedBy("encoding");
        }
        return line.toString();
    }
}
