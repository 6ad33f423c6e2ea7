package org.jeoul.similarity;

import java.util.IntSummaryStatistics;
import org.apache.lucene.search.Explanation;

/** Expert: the one figure of a document against which a tf measures a term's count. */
public enum Basis {
    /** The tf depends on the count alone. */
    NONE("L, length of the field"),
    /** The sum of the document's counts. */
    LENGTH("L, length of the field"),
    /** The largest of them. */
    MAX_FREQUENCY("max_f, count of the most frequent term"),
    /** Their mean. */
    MEAN_FREQUENCY("mean_f, mean count of a term");

    private final String description;

    Basis(String description) {
        this.description = description;
    }

    /** Whether a norm tells all that the tf needs. */
    public boolean isInNorm() {
        return this == NONE || this == LENGTH;
    }

    /** Returns this figure of a text whose terms have these counts. */
    public double of(IntSummaryStatistics counts) {
        return switch (this) {
            case NONE, LENGTH -> (double) counts.getSum();
            case MAX_FREQUENCY -> counts.getMax();
            case MEAN_FREQUENCY -> counts.getAverage();
        };
    }

    /** Explains a value of this figure. */
    public Explanation explain(double value) {
        return Explanation.match(Nodes.plain(value), description);
    }
}
