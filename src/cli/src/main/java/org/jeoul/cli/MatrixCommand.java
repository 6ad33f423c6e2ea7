package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
            "  jeoul matrix three-sentences.txt --model sklearn --analyzer sklearn --idf",
            "  jeoul matrix test-corpora/korean-sample --model tfidf --to tfidf.csv",
            "  jeoul matrix test-corpora/korean-sample --model sklearn --to tfidf.mtx",
            "  jeoul matrix my-index --counts --to counts.svmlight.gz"
        })
final class MatrixCommand extends Subcommand {
    private static final int MAX_TABLE_CELLS = 100_000;

    enum Format {
        TABLE,
        CSV,
        MTX,
        SVMLIGHT
    }

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Option(
            names = "--to",
            paramLabel = "FILE",
            description = "Writes FILE. Beside a sparse matrix, the terms go to FILE.terms and the ids to FILE.ids.")
    private @Nullable Path file;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table, csv, mtx (Matrix Market) or svmlight. Default: FILE's extension, or else table.")
    private @Nullable Format format;

    @Option(names = "--counts", description = "Counts in place of weights.")
    private boolean counts;

    @Option(
            names = "--idf",
            description = "Adds each term's idf: as a first row, or beside a sparse matrix as FILE.idf.")
    private boolean idf;

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Override
    public Integer call() throws IOException {
        MatrixFormat written = writtenFormat();
        if (idf && file == null && written != null && written != MatrixFormat.CSV) {
            throw new BadInputException("a sparse matrix has no room for --idf; with --to FILE it goes to FILE.idf");
        }
        try (SearchIndex index = source.open()) {
            IndexWeights weights = new IndexWeights(model.searcher(index));
            if (written == null) {
                weights.withMatrix(matrix -> printTable(matrix, index));
            } else {
                MatrixWriter writer = new MatrixWriter(weights, written, counts);
                write(idf ? writer.withIdf() : writer);
            }
        }
        return Jeoul.DONE;
    }

    /** Null stands for a table. */
    private @Nullable MatrixFormat writtenFormat() {
        if (format != null && format != Format.TABLE) {
            return MatrixFormat.valueOf(format.name());
        }
        if (file == null) {
            return null;
        }
        Optional<MatrixFormat> named = format == null ? MatrixFormat.ofFile(file) : Optional.empty();
        return named.orElseThrow(() -> new BadInputException(
                "--to needs a name that ends in .csv, .mtx or .svmlight, or --format csv, mtx or svmlight"));
    }

    private void write(MatrixWriter writer) throws IOException {
        if (file == null) {
            writer.write(out());
            return;
        }
        for (Path output : writer.files(file)) {
            if (Files.exists(output) && Files.isSameFile(output, source.path())) {
                throw new BadInputException(output, "is the source; give --to another name");
            }
        }
        writer.save(file);
    }

    private void printTable(DocumentTermMatrix matrix, SearchIndex index) throws IOException {
        if ((long) matrix.rows() * matrix.columns() > MAX_TABLE_CELLS) {
            throw new BadInputException(matrix.rows() + " documents by " + matrix.columns() + " terms is over "
                    + MAX_TABLE_CELLS + " cells, too many for a table; use --to FILE.csv or --to FILE.mtx");
        }
        String[] header = new String[1 + matrix.columns()];
        Arrays.setAll(header, column -> column == 0 ? "id" : matrix.term(column - 1));
        Table table =
                new Table(header).alignRight(IntStream.range(1, header.length).toArray());
        if (idf) {
            Object[] cells = new Object[header.length];
            cells[0] = MatrixWriter.IDF_ROW;
            for (int column = 0; column < matrix.columns(); column++) {
                cells[1 + column] = WeightOutput.rounded(matrix.idf(column));
            }
            table.row(cells);
        }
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
