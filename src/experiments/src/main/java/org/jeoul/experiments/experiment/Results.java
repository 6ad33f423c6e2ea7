package org.jeoul.experiments.experiment;

import java.util.List;
import java.util.Map;
import org.jeoul.experiments.eval.Measure;

/**
 * What an {@link Experiment} found.
 *
 * @param measures the first is the one that is tuned for, and that queries are compared by
 * @param versions of Jeoul, Lucene and Java
 */
public record Results(List<Measure> measures, List<CollectionResult> collections, Map<String, String> versions) {

    /** The warnings of every collection, each led by its name. */
    public List<String> warnings() {
        return collections.stream()
                .flatMap(
                        collection -> collection.warnings().stream().map(warning -> collection.name() + ": " + warning))
                .toList();
    }
}
