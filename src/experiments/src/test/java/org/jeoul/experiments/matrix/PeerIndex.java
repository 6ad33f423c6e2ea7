package org.jeoul.experiments.matrix;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.weights.TermVector;
import org.jeoul.similarity.Models;

/** An ordinary Lucene index of some texts, written in one go or reached through updates and deletions. */
final class PeerIndex implements Closeable {
    static final String FIELD = "text";

    final Analyzer analyzer;
    private final Directory directory = new ByteBuffersDirectory();
    private final DirectoryReader reader;
    private final Map<String, Integer> docs = new HashMap<>();

    enum History {
        FRESH,
        CHURNED
    }

    PeerIndex(Map<String, String> texts, Analyzer analyzer, History history) throws IOException {
        this.analyzer = analyzer;
        IndexWriterConfig config = new IndexWriterConfig(analyzer).setMergePolicy(NoMergePolicy.INSTANCE);
        try (IndexWriter writer = new IndexWriter(directory, config)) {
            List<String> ids = new ArrayList<>(texts.keySet());
            if (history == History.CHURNED) {
                Collections.shuffle(ids, new Random(3));
            }
            for (int i = 0; i < ids.size(); i++) {
                if (history == History.CHURNED) {
                    // Each segment keeps live and dead documents, and terms that only the dead ones hold.
                    String other = texts.get(ids.get((i + 1) % ids.size()));
                    put(writer, ids.get(i), other + " unicorn 바나나 unknown " + other);
                    put(writer, "gone" + i, i % 2 == 0 ? "" : other + " zebra");
                    if (i % 4 == 3) {
                        writer.flush();
                    }
                }
                put(writer, ids.get(i), texts.get(ids.get(i)));
            }
            writer.deleteDocuments(new PrefixQuery(new Term("id", "gone")));
        }
        reader = DirectoryReader.open(directory);
        IndexSearcher plain = new IndexSearcher(reader);
        for (String id : texts.keySet()) {
            docs.put(id, plain.search(new TermQuery(new Term("id", id)), 1).scoreDocs[0].doc);
        }
    }

    private static void put(IndexWriter writer, String id, String text) throws IOException {
        writer.updateDocument(
                new Term("id", id),
                List.of(new StringField("id", id, Field.Store.NO), new TextField(FIELD, text, Field.Store.NO)));
    }

    int doc(String id) {
        return docs.get(id);
    }

    ExactSearcher searcher(String model) throws IOException {
        return new ExactSearcher(reader, Models.parse(model));
    }

    Query query(String text) throws IOException {
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        TermVector.countTokens(analyzer, FIELD, text).forEach((token, count) -> {
            for (int i = 0; i < count; i++) {
                query.add(new Term(FIELD, token));
            }
        });
        return query.build();
    }

    boolean shareATerm(String text, String other) throws IOException {
        return !Collections.disjoint(
                TermVector.countTokens(analyzer, FIELD, text).keySet(),
                TermVector.countTokens(analyzer, FIELD, other).keySet());
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, directory, analyzer);
    }
}
