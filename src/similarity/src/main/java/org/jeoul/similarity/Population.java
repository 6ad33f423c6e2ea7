package org.jeoul.similarity;

import org.apache.lucene.search.Explanation;

/** The documents that N counts, and over which the mean length is taken. */
record Population(long size, long totalLength, boolean live, String which) {
    static Population withField(FieldStatistics field) {
        return new Population(
                field.documentsWithField(), field.totalLength(), field.live(), "with a token in the field");
    }

    static Population all(FieldStatistics field) {
        return new Population(field.documents(), field.totalLength(), field.live(), "in all");
    }

    double meanLength() {
        return totalLength == 0 ? 1 : (double) totalLength / size;
    }

    Explanation explainSize() {
        return Explanation.match(size, "N, " + documents(which));
    }

    Explanation explainDocFreq(long docFreq) {
        return Explanation.match(docFreq, "n, " + documents("that hold the term"));
    }

    Explanation explainMeanLength() {
        return Explanation.match(meanLength(), "A, mean length of the field over the N documents");
    }

    private String documents(String kind) {
        return live ? "live documents " + kind : "documents " + kind + " (deleted ones too, until merged)";
    }
}
