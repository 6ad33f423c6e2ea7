package org.jeoul.search.feedback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Feedback;
import org.jeoul.similarity.Models;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class Rm3Test {
    private static final List<String> TEXTS =
            List.of("car car car engine the the the the", "car wheel wheel wheel wheel the", "wheel the", "boat the");

    private static ExactSearcher searcher;

    @BeforeAll
    static void index() throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
            for (String text : TEXTS) {
                writer.addDocument(List.of(new TextField("text", text, Field.Store.NO)));
            }
        }
        searcher = new ExactSearcher(DirectoryReader.open(directory), Models.parse("tfidf:tf=raw,idf=none"));
    }

    /**
     * The hits score 3 and 1, and "the" is too common. So car has 3 * 3/4 + 1/5 = 2.45, wheel 4/5 and engine 3/4, and
     * the first two share 0.4 of the query's weight.
     */
    @Test
    void mixesTheQueryWithTheRelevanceModel() throws IOException {
        BagOfWordsQuery expanded = rm3(0.6).expand(searcher, query("car"));
        Map<String, Float> boosts = expanded.clauses().stream()
                .collect(Collectors.toMap(clause -> clause.token().utf8ToString(), BagOfWordsQuery.Clause::boost));
        assertEquals(2, boosts.size());
        assertEquals(0.6 + 0.4 * 2.45 / 3.25, boosts.get("car"), 1e-6);
        assertEquals(0.4 * 0.8 / 3.25, boosts.get("wheel"), 1e-6);
        assertEquals(3, searcher.count(expanded));
    }

    /** Only the second document lends: wheel has 4/5 and car 1/5 of the 0.4. */
    @Test
    void takesItsHitsFromTheFirstQuery() throws IOException {
        Query withoutEngine = new BooleanQuery.Builder()
                .add(query("car"), Occur.MUST)
                .add(query("engine"), Occur.MUST_NOT)
                .build();
        List<BagOfWordsQuery.Clause> clauses =
                rm3(0.6).expand(searcher, withoutEngine, query("car")).clauses();
        assertEquals(0.6 + 0.4 * 0.2, clauses.getFirst().boost(), 1e-6);
        assertEquals(0.4 * 0.8, clauses.getLast().boost(), 1e-6);
    }

    @Test
    void leavesAQueryWithNoHitsOrAllTheWeight() throws IOException {
        BagOfWordsQuery unknown = query("plane");
        assertSame(unknown, rm3(0.5).expand(searcher, unknown));
        assertEquals(query("car"), rm3(1).expand(searcher, query("car")));
    }

    private static Rm3 rm3(double originalWeight) {
        return new Rm3(
                new Feedback(2, 2, originalWeight),
                WeightedField.parseList("text"),
                doc -> Arrays.stream(TEXTS.get(doc).split(" "))
                        .collect(Collectors.toMap(BytesRef::new, word -> 1, Integer::sum)));
    }

    private static BagOfWordsQuery query(String word) {
        return new BagOfWordsQuery.Builder().add(new Term("text", word)).build();
    }
}
