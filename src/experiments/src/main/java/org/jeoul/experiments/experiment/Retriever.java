package org.jeoul.experiments.experiment;

import java.io.IOException;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.eval.Ranking;

/** One row of an experiment: anything that ranks documents for the {@link JudgedTopics}, given by number. */
interface Retriever {
    String name();

    /** What the ranking rests on, in a few words. */
    String rankedOn();

    /** Searches now. Putting ids to the hits is left to the result, so that it does not count as searching. */
    IOSupplier<Ranking> search(int topic) throws IOException;

    /** Tells how a document of the query's ranking got its score. */
    Explanation explain(int topic, String id, double score) throws IOException;
}
