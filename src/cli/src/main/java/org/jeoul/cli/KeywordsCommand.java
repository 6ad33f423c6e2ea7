package org.jeoul.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.matrix.IndexWeights;
import org.jeoul.experiments.matrix.Keywords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Lists each document's heaviest terms.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul keywords test-corpora/korean-sample -k 5",
            "  jeoul keywords my-index --doc d42 --model sklearn --format json"
        })
final class KeywordsCommand extends Subcommand {
    @Mixin
    private SourceOptions source = new SourceOptions();

    @Option(names = "--doc", paramLabel = "ID", description = "Only this document; may be repeated.")
    private List<String> ids = new ArrayList<>();

    @Option(names = "-k", paramLabel = "N", description = "Keywords for each document. Default: 10.")
    private int k = 10;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default) or json, a line a document.")
    private WeightOutput.Format format = WeightOutput.Format.TABLE;

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Override
    public Integer call() throws IOException {
        if (k < 1) {
            throw new BadInputException("-k must be at least 1, not " + k);
        }
        IOConsumer<Keywords> printer = format == WeightOutput.Format.JSON ? this::printJson : this::printLine;
        try (SearchIndex index = source.open()) {
            IndexWeights weights = new IndexWeights(model.searcher(index));
            if (ids.isEmpty()) {
                Keywords.forEach(weights, k, printer);
            }
            for (String id : ids) {
                printer.accept(Keywords.of(weights, id, k));
            }
        }
        return Jeoul.DONE;
    }

    /** A tab aligns the columns, since a stream has no widest row. */
    private void printLine(Keywords document) {
        StringJoiner line = new StringJoiner(", ");
        document.keywords().forEach(keyword -> line.add(keyword.word() + " " + WeightOutput.rounded(keyword.weight())));
        out().println(Table.printable(document.id()) + "\t" + Table.printable(line.toString()));
    }

    private void printJson(Keywords document) throws IOException {
        WeightOutput.printJson(out(), json -> {
            json.writeStringField("id", document.id());
            json.writeArrayFieldStart("keywords");
            for (Keywords.Keyword keyword : document.keywords()) {
                json.writeStartObject();
                json.writeStringField("term", keyword.term());
                json.writeStringField("word", keyword.word());
                json.writeNumberField("count", keyword.count());
                json.writeNumberField("weight", keyword.weight());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
