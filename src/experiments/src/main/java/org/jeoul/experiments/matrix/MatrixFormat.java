package org.jeoul.experiments.matrix;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeoul.experiments.io.TextFile;

/** The sparse text formats that SciPy, scikit-learn, R and classifiers read. Both count columns from 1. */
public enum MatrixFormat {
    /** Matrix Market's coordinate format: a header with the shape, then a line a cell. */
    MTX("mtx", "mm"),
    /** A line a row: the label 0, {@code column:value} for each cell, and the document's id as a comment. */
    SVMLIGHT("svmlight", "svm", "libsvm");

    private final List<String> extensions;

    MatrixFormat(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** The format that a file's name suggests, whether or not it ends in {@code .gz}. */
    public static Optional<MatrixFormat> ofFile(Path file) {
        String extension = TextFile.extension(file);
        return Stream.of(values())
                .filter(format -> format.extensions.contains(extension))
                .findFirst();
    }
}
