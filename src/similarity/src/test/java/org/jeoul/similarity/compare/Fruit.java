package org.jeoul.similarity.compare;

import java.io.IOException;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Seven documents in memory, of 147 tokens. The first has 109, which Lucene rounds to 104; apple is in three. */
final class Fruit {
    private static final String[] TEXTS = {
        "red apple ".repeat(3) + "pear " + "leaf ".repeat(102),
        "apple apple apple apple pear plum plum red leaf leaf leaf",
        "apple fig fig pear pear leaf",
        "plum fig leaf leaf leaf",
        "fig fig fig red leaf leaf leaf leaf leaf",
        "kiwi leaf leaf",
        "lime leaf leaf leaf"
    };

    private Fruit() {}

    static DirectoryReader open(Similarity writing) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        IndexWriterConfig config = new IndexWriterConfig(new StandardAnalyzer()).setSimilarity(writing);
        try (IndexWriter writer = new IndexWriter(directory, config)) {
            for (String text : TEXTS) {
                Document document = new Document();
                document.add(new TextField("text", text, Field.Store.NO));
                writer.addDocument(document);
            }
        }
        return DirectoryReader.open(directory);
    }

    static Query term(String text) {
        return new TermQuery(new Term("text", text));
    }

    /** Explains under a plain searcher, on an index that the same similarity wrote. */
    static Explanation explain(Similarity similarity, Query query, int doc) throws IOException {
        try (DirectoryReader reader = open(similarity)) {
            IndexSearcher searcher = new IndexSearcher(reader);
            searcher.setSimilarity(similarity);
            return searcher.explain(query, doc);
        }
    }

    static DirectoryReader open() throws IOException {
        return open(new BM25Similarity());
    }
}
