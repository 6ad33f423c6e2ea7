package org.jeoul.experiments.experiment;

import java.util.List;
import java.util.Map;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.SignificanceTest;

/**
 * What an {@link Experiment} found.
 *
 * @param measures the first is the one that is tuned for, and that queries are compared by
 * @param versions of Jeoul, Lucene and Java, and that of trec_eval whose measures these are
 * @param test what gave the p-values
 * @param depth how many documents a ranking has at most
 */
public record Results(
        List<Measure> measures,
        List<CollectionResult> collections,
        Map<String, String> versions,
        SignificanceTest test,
        int depth) {

    /** Whether any collection has a system beside its baseline. */
    public boolean hasComparisons() {
        return collections.stream().anyMatch(collection -> collection.systems().size() > 1);
    }

    /** The warnings of every collection, each led by its name. */
    public List<String> warnings() {
        return collections.stream()
                .flatMap(
                        collection -> collection.warnings().stream().map(warning -> collection.name() + ": " + warning))
                .toList();
    }
}
