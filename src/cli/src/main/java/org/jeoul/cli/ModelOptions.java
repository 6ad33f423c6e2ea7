package org.jeoul.cli;

import java.io.IOException;
import java.util.List;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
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
            description = "name[:key=value,...], such as bm25:k1=0.9,b=0.4. Names: bm25 (default), tfidf, sklearn,"
                    + " lucene-bm25, elasticsearch-bm25, lucene-classic, bm25s, rank-bm25, gensim.")
    private Model model = Models.parse("bm25");

    @Option(
            names = "--fields",
            paramLabel = "LIST",
            description = "Fields with weights, such as title^2,text. Default: title and text as one field.")
    private @Nullable String fields;

    Model model() {
        return model;
    }

    /** Empty for the default. */
    List<WeightedField> fields() {
        return fields == null ? List.of() : WeightedField.parseList(fields);
    }

    ModelSearcher searcher(SearchIndex index) throws IOException {
        return index.searcher(model, fields());
    }
}
