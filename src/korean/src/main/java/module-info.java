/** Korean analysis and queries, on Nori's dictionary. */
@SuppressWarnings("requires-automatic") // ICU4J names its module in its manifest
module org.jeoul.korean {
    requires transitive org.apache.lucene.core;
    requires org.apache.lucene.analysis.common;
    requires org.apache.lucene.analysis.nori;
    requires com.ibm.icu;
    requires static org.jspecify;

    exports org.jeoul.korean;

    provides org.apache.lucene.analysis.TokenizerFactory with
            org.jeoul.korean.KoreanSearchTokenizerFactory;
    provides org.apache.lucene.analysis.TokenFilterFactory with
            org.jeoul.korean.KoreanOtherReadingFilterFactory;
}
