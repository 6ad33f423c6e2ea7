package org.jeoul.cli;

import java.io.IOException;
import java.util.List;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --model} and {@code --fields}. */
final class ModelOptions {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "name[:key=value,...], such as bm25:k1=0.9,b=0.4. Names: bm25, tfidf, sklearn,"
                    + " lucene-bm25, elasticsearch-bm25, lucene-classic, bm25s, rank-bm25, gensim, lucene-qld, lucene-qljm."
                    + " Default: bm25, which ranks korean with k1=0.7,b=0.6,k1_long=1.5,b_long=1.")
    private @Nullable Model model;

    @Option(
            names = "--fields",
            paramLabel = "LIST",
            description = "Fields with weights, such as title^2,text. Default: title and text as one field.")
    private @Nullable String fields;

    /** For weighing the terms of documents. */
    Model model() {
        if (model != null && !model.hasWeighting()) {
            throw new BadInputException("model " + model + " only ranks; it has no idf and tf to weigh terms by");
        }
        return model != null ? model : Models.parse("bm25");
    }

    /** Empty for the default. */
    List<WeightedField> fields() {
        return parseFields(fields);
    }

    static List<WeightedField> parseFields(@Nullable String text) {
        return text == null ? List.of() : BadInputException.onIllegalArgument(() -> WeightedField.parseList(text));
    }

    ModelSearcher searcher(SearchIndex index) throws IOException {
        return index.searcher(model(), fields());
    }

    /** For ranking by a query, which an analyzer may have a default of its own for. */
    ModelSearcher ranker(SearchIndex index) throws IOException {
        return index.searcher(model != null ? model : index.analysis().defaultModel(), fields());
    }
}
