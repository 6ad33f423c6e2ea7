package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.List;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Model;

/** What may change without reindexing. With no fields, title and text are searched as one. */
record Setup(Model model, List<WeightedField> fields) {
    ModelSearcher on(SearchIndex index) throws IOException {
        return index.searcher(model, fields);
    }
}
