package org.jeoul.experiments.matrix;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jeoul.search.weights.TermVector;

/**
 * Writes a matrix as CSV, with every id and term in quotes.
 *
 * @param counts whether cells hold counts in place of weights
 * @param idf whether a first row holds each term's idf
 */
record CsvMatrix(SearchIndex index, boolean counts, boolean idf) {
    /** Every 0 is written, so a large corpus would fill a disk. */
    static final long MAX_CELLS = 1_000_000_000;

    /** What a spreadsheet would evaluate, or take for the mark that prevents it. */
    private static final Pattern FORMULA = Pattern.compile("'|[\\s\\p{Z}]*+[-=+@－＝＋＠]");

    void write(DocumentTermMatrix matrix, Writer out) throws IOException {
        if ((long) matrix.rows() * matrix.columns() > MAX_CELLS) {
            throw new BadInputException(matrix.rows() + " documents by " + matrix.columns() + " terms is over "
                    + MAX_CELLS + " cells, too many for CSV; Matrix Market and SVMlight leave the zeros out");
        }
        out.write("id");
        for (int column = 0; column < matrix.columns(); column++) {
            out.append(',').append(text(matrix.term(column)));
        }
        out.write('\n');
        if (idf) {
            out.write(MatrixWriter.IDF_ROW);
            for (int column = 0; column < matrix.columns(); column++) {
                out.append(',').append(Double.toString(matrix.idf(column)));
            }
            out.write('\n');
        }
        matrix.forEachRow((doc, columns, vector) -> out.write(row(doc, columns, vector, matrix.columns())));
    }

    private String row(int doc, int[] columns, TermVector vector, int width) throws IOException {
        StringBuilder row = new StringBuilder(text(index.id(doc)));
        int next = 0;
        for (int i = 0; i < columns.length; i++) {
            row.repeat(",0", columns[i] - next).append(',');
            row.append(counts ? Integer.toString(vector.count(i)) : Double.toString(vector.weight(i)));
            next = columns[i] + 1;
        }
        return row.repeat(",0", width - next).append('\n').toString();
    }

    private static String text(String cell) {
        String mark = FORMULA.matcher(cell).lookingAt() ? "'" : "";
        return '"' + mark + cell.replace("\"", "\"\"") + '"';
    }
}
