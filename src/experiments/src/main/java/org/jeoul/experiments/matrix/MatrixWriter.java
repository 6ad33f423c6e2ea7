package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.util.Bits;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.OutputFile;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jeoul.search.weights.TermVector;

/** Streams an index's document-term matrix as text. Cells of 0 are left out, and weights keep every digit. */
public final class MatrixWriter {
    /** Whatever some reader takes for the end of a line; Python's {@code splitlines} knows the most. */
    private static final Pattern LINE_BREAK = Pattern.compile("[\\v\\x1c-\\x1e]");

    private final IndexWeights weights;
    private final MatrixFormat format;
    private final boolean counts;

    /** @param counts whether cells hold counts in place of weights */
    public MatrixWriter(IndexWeights weights, MatrixFormat format, boolean counts) {
        this.weights = weights;
        this.format = format;
        this.counts = counts;
    }

    /** The file beside a matrix that holds the term of each column, a line each. */
    public static Path termsFile(Path matrix) {
        return Path.of(matrix + ".terms");
    }

    /** The file beside a matrix that holds the id of each row, a line each. */
    public static Path idsFile(Path matrix) {
        return Path.of(matrix + ".ids");
    }

    /** Writes the matrix alone. */
    public void write(Writer out) throws IOException {
        weights.withMatrix(matrix -> writeCells(matrix, out));
    }

    /** Writes the matrix, its {@link #termsFile} and its {@link #idsFile}. None is replaced until all are written. */
    public void save(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file, "is not a file, so the terms and ids cannot be written beside it");
        }
        OutputFile.write(
                idsFile(file),
                ids -> OutputFile.write(
                        termsFile(file),
                        terms -> OutputFile.write(
                                file,
                                cells -> weights.withMatrix(matrix -> {
                                    writeIds(ids);
                                    writeTerms(matrix, terms);
                                    writeCells(matrix, cells);
                                }))));
    }

    private void writeIds(Writer out) throws IOException {
        SearchIndex index = weights.index();
        Bits live = MultiBits.getLiveDocs(index.reader());
        for (int doc = 0; doc < index.reader().maxDoc(); doc++) {
            if (live == null || live.get(doc)) {
                out.append(oneLine(index.id(doc))).append('\n');
            }
        }
        out.flush();
    }

    private static void writeTerms(DocumentTermMatrix matrix, Writer out) throws IOException {
        for (int column = 0; column < matrix.columns(); column++) {
            out.append(oneLine(matrix.term(column))).append('\n');
        }
        out.flush();
    }

    private void writeCells(DocumentTermMatrix matrix, Writer out) throws IOException {
        if (format == MatrixFormat.MTX) {
            out.write("%%MatrixMarket matrix coordinate " + (counts ? "integer" : "real") + " general\n");
            out.write(matrix.rows() + " " + matrix.columns() + " "
                    + (counts ? matrix.nonZeroCounts() : matrix.nonZeroWeights()) + "\n");
        }
        Batches<String> rows = new Batches<>(out::write);
        AtomicInteger rowNumber = new AtomicInteger();
        matrix.forEachRow((doc, columns, vector) -> {
            int row = rowNumber.incrementAndGet();
            rows.add(columns.length, () -> switch (format) {
                case MTX -> cells(matrix, row + " ", columns, " ", vector, "\n");
                case SVMLIGHT ->
                    "0" + cells(matrix, " ", columns, ":", vector, "") + " # "
                            + oneLine(weights.index().id(doc)) + "\n";
            });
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
