package org.jeoul.experiments.io;

import static java.nio.charset.CodingErrorAction.REPLACE;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.lucene.util.IOSupplier;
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
        byte[] head = head(bytes);
        gzipped = GzipCompressorInputStream.matches(head, head.length);
        if (gzipped) {
            // The JDK's gzip reader stops in silence at a later member that is cut short.
            var gzip = GzipCompressorInputStream.builder().setInputStream(bytes).setDecompressConcatenated(true);
            bytes = new BufferedInputStream(reading(gzip::get), BUFFER_SIZE);
            head = head(bytes);
        }
        encoding = named != null ? named : Encodings.detect(head);
        CharsetDecoder decoder = encoding.newDecoder().replaceWith(String.valueOf(BAD_BYTES));
        in = new InputStreamReader(bytes, decoder.onMalformedInput(REPLACE).onUnmappableCharacter(REPLACE));
        // Much of UTF-16 is also valid UTF-8, but for being full of control characters.
        if (named == null && peek().chars().filter(c -> c < '\t').count() > 2 + limit / 10) {
            throw notText();
        }
    }

    private byte[] head(InputStream bytes) throws IOException {
        bytes.mark(BUFFER_SIZE);
        byte[] head = reading(() -> bytes.readNBytes(BUFFER_SIZE));
        bytes.reset();
        return head;
    }

    /** Opens a file or a pipe, in the given encoding or, if that is null, in the detected one. */
    public static TextFile open(Path path, @Nullable Charset encoding) throws IOException {
        if (path.equals(STANDARD_INPUT)) {
            return new TextFile(path, System.in, encoding);
        } else if (!Files.exists(path)) {
            throw new BadInputException(path, "no such file or folder");
        } else if (Files.isDirectory(path)) {
            throw new BadInputException(path, "is a folder, but a file is needed");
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
            return IOUtils.toString(file);
        }
    }

    /** A file's extension in lower case, not counting {@code .gz}; empty if it has none. */
    public static String extension(Path path) {
        String name =
                String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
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
        StringBuilder begun = null;
        while (fill()) {
            int start = position;
            String piece = new String(chars, start, advance(Integer.MAX_VALUE) - (atLineStart ? 1 : 0));
            if (atLineStart) {
                return begun == null ? piece : begun + piece;
            }
            begun = begun == null ? new StringBuilder(piece) : begun.append(piece);
        }
        return begun == null ? null : begun.toString();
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
        position = 0;
        limit = Math.max(0, reading(() -> in.read(chars))); // never ends inside a surrogate pair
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

    private <T> T reading(IOSupplier<T> read) {
        try {
            return read.get();
        } catch (IOException e) {
            throw error(
                    gzipped
                            ? "the gzip file is truncated or damaged after this line"
                            : "cannot read it: " + e.getMessage());
        }
    }

    private BadInputException notText() {
        String advice = "if this is a text file, name its encoding, such as cp949, utf-16le or windows-1252";
        return error("not " + encoding + " text; " + advice).fixedBy("encoding");
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
