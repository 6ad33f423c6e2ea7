package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.util.Bits;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.OutputFile;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jeoul.search.weights.TermVector;

/** Streams an index's document-term matrix as text. Weights keep every digit. */
public final class MatrixWriter {
    /** Whatever some reader takes for the end of a line; Python's {@code splitlines} knows the most. */
    private static final Pattern LINE_BREAK = Pattern.compile("[\\v\\x1c-\\x1e]");

    /** Stands in place of an id before the row of idfs. */
    public static final String IDF_ROW = "(idf)";

    /** Without it, Excel reads a CSV file in the system's code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final IndexWeights weights;
    private final MatrixFormat format;
    private final boolean counts;
    private final boolean idf;

    /** @param counts whether cells hold counts in place of weights */
    public MatrixWriter(IndexWeights weights, MatrixFormat format, boolean counts) {
        this(weights, format, counts, false);
    }

    private MatrixWriter(IndexWeights weights, MatrixFormat format, boolean counts, boolean idf) {
        this.weights = weights;
        this.format = format;
        this.counts = counts;
        this.idf = idf;
    }

    /** A copy that also writes each term's idf: as the first row of CSV, or as the {@link #idfFile} of a sparse format. */
    public MatrixWriter withIdf() {
        return new MatrixWriter(weights, format, counts, true);
    }

    /** The file beside a matrix that holds the term of each column, a line each. */
    public static Path termsFile(Path matrix) {
        return Path.of(matrix + ".terms");
    }

    /** The file beside a matrix that holds the id of each row, a line each. */
    public static Path idsFile(Path matrix) {
        return Path.of(matrix + ".ids");
    }

    /** The file beside a matrix that holds the idf of each column, a line each. */
    public static Path idfFile(Path matrix) {
        return Path.of(matrix + ".idf");
    }

    /** Writes the matrix alone. */
    public void write(Writer out) throws IOException {
        weights.withMatrix(matrix -> writeCells(matrix, out));
    }

    /** Returns the files that {@link #save} writes. */
    public List<Path> files(Path file) {
        return List.copyOf(contents(file).keySet());
    }

    /**
     * Writes the matrix and, in a sparse format, its {@link #termsFile} and its {@link #idsFile}. None is replaced until
     * all are written.
     */
    public void save(Path file) throws IOException {
        List<Map.Entry<Path, Content>> files = List.copyOf(contents(file).entrySet());
        if (files.size() > 1 && Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file, "is not a file, so the terms and ids cannot be written beside it");
        }
        weights.withMatrix(matrix -> save(matrix, files));
    }

    /** Each file is put in place when its writing ends, which is after that of the files that follow it. */
    private static void save(DocumentTermMatrix matrix, List<Map.Entry<Path, Content>> files) throws IOException {
        if (!files.isEmpty()) {
            OutputFile.write(files.getFirst().getKey(), out -> {
                files.getFirst().getValue().write(matrix, out);
                out.flush();
                save(matrix, files.subList(1, files.size()));
            });
        }
    }

    private interface Content {
        void write(DocumentTermMatrix matrix, Writer out) throws IOException;
    }

    private Map<Path, Content> contents(Path file) {
        if (format == MatrixFormat.CSV) {
            return Map.of(file, (matrix, out) -> writeCells(matrix, out.append(BYTE_ORDER_MARK)));
        }
        Map<Path, Content> contents = new LinkedHashMap<>();
        contents.put(idsFile(file), (matrix, out) -> writeIds(out));
        contents.put(termsFile(file), MatrixWriter::writeTerms);
        if (idf) {
            contents.put(idfFile(file), MatrixWriter::writeIdfs);
        }
        contents.put(file, this::writeCells);
        return contents;
    }

    private void writeIds(Writer out) throws IOException {
        SearchIndex index = weights.index();
        Bits live = MultiBits.getLiveDocs(index.reader());
        for (int doc = 0; doc < index.reader().maxDoc(); doc++) {
            if (live == null || live.get(doc)) {
                out.append(oneLine(index.id(doc))).append('\n');
            }
        }
    }

    private static void writeTerms(DocumentTermMatrix matrix, Writer out) throws IOException {
        for (int column = 0; column < matrix.columns(); column++) {
            out.append(oneLine(matrix.term(column))).append('\n');
        }
    }

    private static void writeIdfs(DocumentTermMatrix matrix, Writer out) throws IOException {
        for (int column = 0; column < matrix.columns(); column++) {
            out.write(matrix.idf(column) + "\n");
        }
    }

    private void writeCells(DocumentTermMatrix matrix, Writer out) throws IOException {
        if (format == MatrixFormat.CSV) {
            new CsvMatrix(weights.index(), counts, idf).write(matrix, out);
        } else {
            writeSparse(matrix, out);
        }
    }

    private void writeSparse(DocumentTermMatrix matrix, Writer out) throws IOException {
        if (format == MatrixFormat.MTX) {
            out.write("%%MatrixMarket matrix coordinate " + (counts ? "integer" : "real") + " general\n");
            out.write(matrix.rows() + " " + matrix.columns() + " "
                    + (counts ? matrix.nonZeroCounts() : matrix.nonZeroWeights()) + "\n");
        }
        Batches<String> rows = new Batches<>(out::write);
        AtomicInteger rowNumber = new AtomicInteger();
        matrix.forEachRow((doc, columns, vector) -> {
            int row = rowNumber.incrementAndGet();
            rows.add(
                    columns.length,
                    () -> format == MatrixFormat.MTX
                            ? cells(matrix, row + " ", columns, " ", vector, "\n")
                            : "0" + cells(matrix, " ", columns, ":", vector, "") + " # "
                                    + oneLine(weights.index().id(doc)) + "\n");
        });
        rows.flush();
    }

    private String cells(
            DocumentTermMatrix matrix, String before, int[] columns, String between, TermVector vector, String after) {
        StringBuilder text = new StringBuilder(32 * columns.length);
        for (int i = 0; i < columns.length; i++) {
            if (counts || matrix.hasWeights(columns[i])) {
                text.append(before).append(columns[i] + 1).append(between);
                (counts ? text.append(vector.count(i)) : text.append(vector.weight(i))).append(after);
            }
        }
        return text.toString();
    }

    private static String oneLine(String text) {
        return LINE_BREAK.matcher(text).replaceAll(" ");
    }
}
