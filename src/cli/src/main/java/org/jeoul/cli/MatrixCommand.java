package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.matrix.IndexWeights;
import org.jeoul.experiments.matrix.MatrixFormat;
import org.jeoul.experiments.matrix.MatrixWriter;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Writes the document-term matrix: a row for each document, a column for each term.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul matrix three-sentences.txt --model sklearn --analyzer sklearn",
            "  jeoul matrix test-corpora/korean-sample --model sklearn --to tfidf.mtx",
            "  jeoul matrix my-index --counts --to counts.svmlight.gz"
        })
final class MatrixCommand extends Subcommand {
    private static final int MAX_TABLE_CELLS = 100_000;

    enum Format {
        TABLE,
        MTX,
        SVMLIGHT
    }

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Option(
            names = "--to",
            paramLabel = "FILE",
            description = "Writes FILE, the vocabulary to FILE.terms and the documents' ids to FILE.ids.")
    private @Nullable Path file;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table, mtx (Matrix Market) or svmlight. Default: FILE's extension, or else table.")
    private @Nullable Format format;

    @Option(names = "--counts", description = "Counts in place of weights.")
    private boolean counts;

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Override
    public Integer call() throws IOException {
        MatrixFormat sparse = sparseFormat();
        if (file != null) {
            for (Path output : List.of(file, MatrixWriter.termsFile(file), MatrixWriter.idsFile(file))) {
                if (Files.exists(output) && Files.isSameFile(output, source.path())) {
                    throw new BadInputException(output, "is the source; give --to another name");
                }
            }
        }
        try (SearchIndex index = source.open()) {
            IndexWeights weights = new IndexWeights(model.searcher(index));
            if (sparse == null) {
                weights.withMatrix(matrix -> printTable(matrix, index));
            } else if (file == null) {
                new MatrixWriter(weights, sparse, counts).write(out());
            } else {
                new MatrixWriter(weights, sparse, counts).save(file);
            }
        }
        return Jeoul.DONE;
    }

    /** Null stands for a table. */
    private @Nullable MatrixFormat sparseFormat() {
        if (format != null && format != Format.TABLE) {
            return MatrixFormat.valueOf(format.name());
        }
        if (file == null) {
            return null;
        }
        Optional<MatrixFormat> named = format == null ? MatrixFormat.ofFile(file) : Optional.empty();
        return named.orElseThrow(() ->
                new BadInputException("--to needs a name that ends in .mtx or .svmlight, or --format mtx or svmlight"));
    }

    private void printTable(DocumentTermMatrix matrix, SearchIndex index) throws IOException {
        if ((long) matrix.rows() * matrix.columns() > MAX_TABLE_CELLS) {
            throw new BadInputException(matrix.rows() + " documents by " + matrix.columns() + " terms is over "
                    + MAX_TABLE_CELLS + " cells, too many for a table; use --to FILE.mtx or --to FILE.svmlight");
        }
        String[] header = new String[1 + matrix.columns()];
        Arrays.setAll(header, column -> column == 0 ? "id" : matrix.term(column - 1));
        Table table =
                new Table(header).alignRight(IntStream.range(1, header.length).toArray());
        matrix.forEachRow((doc, columns, vector) -> {
            Object[] cells = new Object[header.length];
            Arrays.fill(cells, 0);
            cells[0] = index.id(doc);
            for (int i = 0; i < columns.length; i++) {
                cells[1 + columns[i]] =
                        counts ? Integer.toString(vector.count(i)) : WeightOutput.rounded(vector.weight(i));
            }
            table.row(cells);
        });
        table.print(out());
    }
}
