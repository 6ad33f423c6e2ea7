package org.jeoul.experiments.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.lucene.util.IOUtils;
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

    private static final int BUFFER_SIZE = 1 << 16;
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

    private final Path path;
    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).limit(0);
    private final char[] chars = new char[BUFFER_SIZE];
    private final CharsetDecoder decoder;
    private int position;
    private int limit;
    private boolean endOfBytes;
    private boolean afterReturn;
    private boolean atLineStart = true;
    private long line;
    private long recordLength;

    private TextFile(Path path, InputStream in, @Nullable Charset encoding) throws IOException {
        this.path = path;
        this.in = in;
        readBytes();
        decoder = (encoding != null ? encoding : Encodings.detect(Arrays.copyOf(bytes.array(), bytes.limit())))
                .newDecoder();
    }

    /** Opens a file or a pipe, in the given encoding or, if that is null, in the detected one. */
    public static TextFile open(Path path, @Nullable Charset encoding) throws IOException {
        if (!Files.exists(path)) {
            throw new BadInputException(path, "no such file or folder");
        }
        if (Files.isDirectory(path)) {
            throw new BadInputException(path, "is a folder, but a file is needed");
        }
        // A channel's stream seeks, which a pipe refuses.
        InputStream in = new BufferedInputStream(
                Files.isRegularFile(path) ? Files.newInputStream(path) : new FileInputStream(path.toFile()));
        try {
            in.mark(GZIP_MAGIC.length);
            boolean gzipped = Arrays.equals(in.readNBytes(GZIP_MAGIC.length), GZIP_MAGIC);
            in.reset();
            in = gzipped ? new GZIPInputStream(in, BUFFER_SIZE) : in;
            return new TextFile(path, in, encoding);
        } catch (EOFException | ZipException e) {
            in.close();
            throw new BadInputException(path, "the gzip file is truncated or damaged");
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(in);
            throw e;
        }
    }

    /** The whole of a file, which counts as one record. */
    public static String readString(Path path, @Nullable Charset encoding) throws IOException {
        try (TextFile file = open(path, encoding)) {
            StringWriter text = new StringWriter();
            file.transferTo(text);
            return text.toString();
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

    /** An exception that blames the line last read from. */
    public BadInputException error(String cause) {
        return new BadInputException(path, Math.max(line, 1), cause);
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
        List<String> pieces = null;
        while (fill()) {
            int start = position;
            int length = advance(Integer.MAX_VALUE);
            String piece = new String(chars, start, atLineStart ? length - 1 : length);
            if (pieces == null && atLineStart) {
                return piece;
            }
            pieces = pieces == null ? new ArrayList<>() : pieces;
            pieces.add(piece);
            if (atLineStart) {
                break;
            }
        }
        return pieces == null ? null : String.join("", pieces);
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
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
        while (end < stop && chars[end] != '\n' && chars[end] != '\r') {
            end++;
        }
        line += atLineStart ? 1 : 0;
        atLineStart = end < stop;
        recordLength += end - position;
        if (recordLength > MAX_RECORD_LENGTH) {
            throw error("a record is longer than the limit of " + MAX_RECORD_LENGTH + " characters");
        }
        if (atLineStart) {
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

    /** Unlike an InputStreamReader, hands over the text before a bad byte first, so the error has the right line. */
    private boolean decode() throws IOException {
        CharBuffer decoded = CharBuffer.wrap(chars);
        long nextLine = atLineStart ? line + 1 : line;
        while (true) {
            CoderResult result = decoder.decode(bytes, decoded, endOfBytes);
            position = 0;
            limit = decoded.position();
            if (limit == 0 && result.isError()) {
                throw new BadInputException(
                        path,
                        nextLine,
                        "not " + decoder.charset() + " text; if this is a text file, name its encoding with"
                                + " --encoding, such as cp949 or windows-1252");
            }
            if (limit > 0 || endOfBytes) {
                return limit > 0;
            }
            try {
                readBytes();
            } catch (EOFException | ZipException e) {
                throw new BadInputException(path, nextLine, "the gzip file is truncated or damaged after this line");
            }
        }
    }

    private void readBytes() throws IOException {
        bytes.compact();
        int count = in.readNBytes(bytes.array(), bytes.position(), bytes.remaining());
        endOfBytes = count < bytes.remaining();
        bytes.position(bytes.position() + count).flip();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
