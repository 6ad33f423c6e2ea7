package org.jeoul.benchmarks.korean;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;
import org.jeoul.korean.KoreanSearchAnalyzer;

/** One of the two ways to index and search Korean text. */
record Side(Analyzer analyzer) {
    static final String FIELD = "text";

    static Side stock() {
        return new Side(new KoreanAnalyzer());
    }

    /** An analyzer with a list of its own, even an empty one, shares no cached words with any other. */
    static Side coldJeoul() {
        return new Side(KoreanSearchAnalyzer.builder().stopWords("", "none").build());
    }

    /** Settings under which a writer does all its work on the calling thread and keeps the documents in order. */
    IndexWriterConfig config(int bufferMegabytes) {
        return new IndexWriterConfig(analyzer)
                .setRAMBufferSizeMB(bufferMegabytes)
                .setUseCompoundFile(false)
                .setMergePolicy(new LogByteSizeMergePolicy())
                .setMergeScheduler(new SerialMergeScheduler());
    }

    Document document(String... texts) {
        Document document = new Document();
        for (String text : texts) {
            if (analyzer instanceof KoreanSearchAnalyzer korean) {
                korean.addTo(document, FIELD, text);
            } else {
                document.add(new TextField(FIELD, text, Field.Store.NO));
            }
        }
        return document;
    }

    Query query(String text) {
        return analyzer instanceof KoreanSearchAnalyzer korean ? korean.query(FIELD, text) : morphemeQuery(text);
    }

    /** What any ordinary Lucene query sees. */
    Query morphemeQuery(String text) {
        return morphemeQuery(text, Occur.SHOULD);
    }

    Query morphemeQuery(String text, Occur operator) {
        Query query = new QueryBuilder(analyzer).createBooleanQuery(FIELD, text, operator);
        return query == null ? new MatchNoDocsQuery("no terms") : query;
    }
}
