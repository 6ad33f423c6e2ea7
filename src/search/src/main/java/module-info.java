/** Exact and fast search on any Lucene index. */
module org.jeoul.search {
    requires transitive org.jeoul.similarity;
    requires static org.jspecify;

    exports org.jeoul.search;
    exports org.jeoul.search.calibration;
    exports org.jeoul.search.feedback;
    exports org.jeoul.search.fusion;
    exports org.jeoul.search.weights;
}
