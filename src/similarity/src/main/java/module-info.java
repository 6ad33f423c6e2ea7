/** TF-IDF and BM25 similarities whose scores equal the formula, and a comparator of explanations. */
module org.jeoul.similarity {
    requires transitive org.apache.lucene.core;
    requires static org.jspecify;

    exports org.jeoul.similarity;
    exports org.jeoul.similarity.compare;
}
