package org.jeoul.search;

import static org.jeoul.search.RandomIndex.TEXT;

import java.io.IOException;
import java.util.function.ToLongFunction;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.jeoul.similarity.ClassicTfIdfSimilarity;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.OkapiBM25Similarity;

/** Stored impacts bound scores only if Lucene's own norms made them. Other indexes must still rank rightly. */
public class ForeignNormsTest extends LuceneTestCase {
    private static Similarity writing(ToLongFunction<FieldInvertState> norm) {
        return new BM25Similarity() {
            @Override
            public long computeNorm(FieldInvertState state) {
                return norm.applyAsLong(state);
            }
        };
    }

    private static void check(Similarity first, Similarity second) throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 60, draw -> draw < 900 ? 1 + draw / 25 : draw / 3)) {
            for (int segment = 0; segment < 2; segment++) {
                index.writeNormsWith(segment == 0 ? first : second);
                index.add(2000);
                index.writer.flush();
            }
            index.writer.forceMerge(1);
            try (DirectoryReader reader = index.open()) {
                for (int i = 0; i < 15; i++) {
                    ExactSearcher searcher = new ExactSearcher(reader, Models.parse(i % 2 == 0 ? "bm25:b=1" : "tfidf"));
                    // With no cache, Lucene's scorers run, and prune by the impacts.
                    searcher.setPostingsCache(new PostingsCache(0));
                    TopHitsTest.check(searcher, RandomIndex.disjunction(TEXT, index.terms(1 + i % 3)), random());
                }
            }
        }
    }

    public void testStockAndOurs() throws IOException {
        check(new BM25Similarity(), new ClassicTfIdfSimilarity());
    }

    public void testBareLengths() throws IOException {
        check(writing(FieldInvertState::getLength), writing(FieldInvertState::getLength));
    }

    public void testNormsThatFallWithLength() throws IOException {
        check(new BM25Similarity(), writing(state -> 1 + 120 / state.getLength()));
    }

    public void testByteAndWideNormsMerged() throws IOException {
        check(new BM25Similarity(), new OkapiBM25Similarity().withWideNorms());
    }
}
