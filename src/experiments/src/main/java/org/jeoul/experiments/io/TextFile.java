package org.jeoul.experiments.io;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A text file, gzipped or not, in UTF-8, UTF-16 or CP949. Byte-order marks are dropped and every line ending becomes
 * {@code \n}. Bytes that do not decode, a truncated gzip file and an overlong record are each a {@link
 * BadInputException} that names the line.
 *
 * <p>Call {@link #readLine}, or hand the file to a parser as a {@link Reader}. A read never goes past the end of a
 * line, so {@link #line} stays in step with the parser.
 */
public final class TextFile extends Reader {
    /** The most characters in one line or record. */
    public static final int MAX_RECORD_LENGTH = 20_000_000;

    /** The name of standard input. */
    public static final Path STANDARD_INPUT = Path.of("-");

    private static final int BUFFER_SIZE = 1 << 16;

    /** The decoder puts this in place of bad bytes, so that their line is known. Text has it only as half of a pair. */
    private static final char BAD_BYTES = '\uDFFF';

    private final Path path;
    private final boolean gzipped;
    private final Charset encoding;
    private final Reader in;
    private final char[] chars = new char[BUFFER_SIZE];
    private int position;
    private int limit;
    private boolean afterReturn;
    private boolean atLineStart = true;
    private long line;
    private long recordLength;

    private TextFile(Path path, InputStream file, @Nullable Charset named) throws IOException {
        this.path = path;
        InputStream bytes = new BufferedInputStream(file, BUFFER_SIZE);
        gzipped = GzipCompressorInputStream.matches(Arrays.copyOf(head(bytes, 2), 2), 2);
        try {
            // The JDK's gzip reader stops in silence at a later member that is cut short.
            bytes = gzipped
                    ? new BufferedInputStream(GzipCompressorInputStream.builder()
                            .setInputStream(bytes)
                            .setDecompressConcatenated(true)
                            .get())
                    : bytes;
            byte[] head = head(bytes, BUFFER_SIZE); // also waits for a pipe, so that peek has enough
            encoding = named != null ? named : Encodings.detect(head);
        } catch (IOException e) {
            throw damaged(e);
        }
        in = new InputStreamReader(
                bytes,
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(BAD_BYTES)));
        // Much of UTF-16 is also valid UTF-8, but for being full of control characters.
        if (named == null && peek().chars().filter(c -> c < '\t').count() > 2 + limit / 10) {
            throw notText();
        }
    }

    private static byte[] head(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] head = in.readNBytes(length);
        in.reset();
        return head;
    }

    /** Opens a file or a pipe, in the given encoding or, if that is null, in the detected one. */
    public static TextFile open(Path path, @Nullable Charset encoding) throws IOException {
        if (path.equals(STANDARD_INPUT)) {
            return new TextFile(path, System.in, encoding);
        }
        if (!Files.exists(path) || Files.isDirectory(path)) {
            throw new BadInputException(
                    path, Files.exists(path) ? "is a folder, but a file is needed" : "no such file or folder");
        }
        // A channel's stream seeks, which a pipe refuses.
        InputStream in = Files.isRegularFile(path) ? Files.newInputStream(path) : new FileInputStream(path.toFile());
        try {
            return new TextFile(path, in, encoding);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(in);
            throw e;
        }
    }

    /** The whole of a file, which counts as one record. */
    public static String readString(Path path, @Nullable Charset encoding) throws IOException {
        try (TextFile file = open(path, encoding)) {
            return file.readRest();
        }
    }

    /** A file's extension in lower case, not counting {@code .gz}; empty if it has none. */
    public static String extension(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        name = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    public Path path() {
        return path;
    }

    /** The number of the line last read from, counted from 1. */
    public long line() {
        return line;
    }

    /** The line last read from. */
    public Place place() {
        return new Place(path, Math.max(line, 1));
    }

    /** An exception that blames the line last read from. */
    public BadInputException error(String cause) {
        return place().error(cause);
    }

    /** Some of the text that comes next, without consuming it: enough, at the start, to recognise a format. */
    public String peek() throws IOException {
        return fill() ? new String(chars, position, limit - position) : "";
    }

    /** Starts counting towards {@link #MAX_RECORD_LENGTH} afresh. Parsers call it between records. */
    public void startRecord() {
        recordLength = 0;
    }

    /** The next line without its ending, or null at the end of the file. Each line is a record. */
    public @Nullable String readLine() throws IOException {
        startRecord();
        return readMore();
    }

    /** As {@link #readLine}, but the line is part of the same record as the last. */
    public @Nullable String readMore() throws IOException {
        StringBuilder pieces = null;
        while (fill()) {
            int start = position;
            int length = advance(Integer.MAX_VALUE) - (atLineStart ? 1 : 0);
            if (atLineStart) {
                return pieces == null
                        ? new String(chars, start, length)
                        : pieces.append(chars, start, length).toString();
            }
            pieces = (pieces == null ? new StringBuilder() : pieces).append(chars, start, length);
        }
        return pieces == null ? null : pieces.toString();
    }

    /** All that is left, as part of the same record. */
    public String readRest() throws IOException {
        return IOUtils.toString(this);
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (length == 0 || !fill()) {
            return length == 0 ? 0 : -1;
        }
        int start = position;
        int count = advance(length);
        System.arraycopy(chars, start, target, offset, count);
        return count;
    }

    /** Consumes buffered characters up to and including the next line ending. */
    private int advance(int most) {
        int stop = position + Math.min(most, limit - position);
        int end = position;
        line += atLineStart ? 1 : 0;
        while (end < stop && chars[end] != '\n' && chars[end] != '\r') {
            end++;
        }
        atLineStart = end < stop;
        recordLength += end - position;
        if (recordLength > MAX_RECORD_LENGTH) {
            throw error("a record is longer than the limit of " + MAX_RECORD_LENGTH + " characters");
        }
        if (atLineStart) {
            recordLength++; // a record of nothing but line ends has a limit too
            afterReturn = chars[end] == '\r';
            chars[end++] = '\n';
        }
        int count = end - position;
        position = end;
        return count;
    }

    /** Makes a character available. Joined files leave byte-order marks at the start of any line. */
    private boolean fill() throws IOException {
        while (position < limit || decode()) {
            boolean skip = (afterReturn && chars[position] == '\n') || (atLineStart && chars[position] == '\uFEFF');
            afterReturn = false;
            if (!skip) {
                return true;
            }
            position++;
        }
        return false;
    }

    private boolean decode() throws IOException {
        try {
            position = 0;
            limit = Math.max(0, in.read(chars)); // never ends inside a surrogate pair
        } catch (IOException e) {
            throw damaged(e);
        }
        for (int at = 0; at < limit; at++) {
            if (chars[at] == BAD_BYTES && (at == 0 || !Character.isHighSurrogate(chars[at - 1]))) {
                limit = at + 1;
                while (position < limit && fill()) {
                    advance(limit); // to count the lines
                }
                throw notText();
            }
        }
        return limit > 0;
    }

    private BadInputException damaged(IOException fault) throws IOException {
        if (!gzipped) {
            throw fault;
        }
        return error("the gzip file is truncated or damaged after this line");
    }

    private BadInputException notText() {
        return error("not " + encoding
                        + " text; if this is a text file, name its encoding, such as cp949, utf-16le or windows-1252")
                .fixedBy("encoding");
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
