package org.jeoul.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.BooleanQuery;
import org.jeoul.experiments.index.Highlighter;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.matrix.IndexWeights;
import org.jeoul.search.weights.TermVector;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Finds the documents nearest to a document or a text, by the cosine of their term weights.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul similar my-index --doc d42 --model sklearn",
            "  jeoul similar test-corpora/korean-sample --text \"전세 보증금을 돌려받지 못했다\"",
            "  jeoul similar my-index --doc d42 --with d7"
        })
final class SimilarCommand extends Subcommand {
    private static final int SNIPPET_LENGTH = 50;

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Option(names = "--doc", paramLabel = "ID", description = "The document to start from.")
    private @Nullable String id;

    @Option(names = "--text", paramLabel = "TEXT", description = "New text to start from, in place of --doc.")
    private @Nullable String text;

    @Option(names = "--with", paramLabel = "ID", description = "Prints only the cosine with this document.")
    private @Nullable String other;

    @Option(names = "-k", paramLabel = "N", description = "Documents to list. Default: 10.")
    private int k = 10;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default) or json.")
    private WeightOutput.Format format = WeightOutput.Format.TABLE;

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Override
    public Integer call() throws IOException {
        if ((id == null) == (text == null)) {
            throw new BadInputException("give either --doc ID or --text TEXT");
        }
        if (k < 1) {
            throw new BadInputException("-k must be at least 1, not " + k);
        }
        String start = Objects.requireNonNull(id != null ? id : text);
        try (SearchIndex index = source.open()) {
            ModelSearcher searcher = model.searcher(index);
            IndexWeights weights = new IndexWeights(searcher);
            if (other != null) {
                TermVector vector = id != null ? weights.ofDocument(start) : weights.ofText(start);
                printCosine(vector.cosine(weights.ofDocument(other)));
            } else {
                List<Hit> hits = id != null ? weights.similarToDocument(start, k) : weights.similarToText(start, k);
                if (format == WeightOutput.Format.JSON) {
                    printJson(hits);
                } else {
                    printTable(hits, searcher.highlighter(new BooleanQuery.Builder().build()));
                }
            }
        }
        return Jeoul.DONE;
    }

    private void printCosine(double cosine) throws IOException {
        if (format == WeightOutput.Format.JSON) {
            WeightOutput.printJson(out(), json -> json.writeNumberField("cosine", cosine));
        } else {
            out().println(WeightOutput.rounded(cosine));
        }
    }

    private void printTable(List<Hit> hits, Highlighter beginnings) throws IOException {
        if (hits.isEmpty()) {
            out().println("no document is similar");
            return;
        }
        Table table = new Table("rank", "cosine", "id", "text").alignRight(0, 1);
        for (int i = 0; i < hits.size(); i++) {
            Hit hit = hits.get(i);
            table.row(
                    i + 1,
                    WeightOutput.rounded(hit.score()),
                    hit.id(),
                    Highlights.mark(beginnings.snippet(hit.doc(), SNIPPET_LENGTH)));
        }
        table.print(colourOut());
    }

    private void printJson(List<Hit> hits) throws IOException {
        WeightOutput.printJson(out(), json -> {
            json.writeStringField("model", model.model().toString());
            json.writeArrayFieldStart("hits");
            for (int i = 0; i < hits.size(); i++) {
                json.writeStartObject();
                json.writeNumberField("rank", i + 1);
                json.writeStringField("id", hits.get(i).id());
                json.writeNumberField("score", hits.get(i).score());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
