package org.jeoul.experiments.matrix;

import java.nio.file.Path;
import java.util.Optional;
import org.jeoul.experiments.io.TextFile;

/** The text formats of a matrix. The two sparse ones, for SciPy, R and classifiers, count columns from 1. */
public enum MatrixFormat {
    /** Matrix Market's coordinate format: a header with the shape, then a line a cell. */
    MTX,
    /** A line a row: the label 0, {@code column:value} for each cell, and the document's id as a comment. */
    SVMLIGHT,
    /** Every cell, below a row of terms and beside a column of ids, for spreadsheets and data frames. */
    CSV;

    /** The format that a file's name suggests, whether or not it ends in {@code .gz}. */
    public static Optional<MatrixFormat> ofFile(Path file) {
        return switch (TextFile.extension(file)) {
            case "mtx", "mm" -> Optional.of(MTX);
            case "svmlight", "svm", "libsvm" -> Optional.of(SVMLIGHT);
            case "csv" -> Optional.of(CSV);
            default -> Optional.empty();
        };
    }
}
