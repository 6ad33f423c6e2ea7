package org.jeoul.similarity;

import java.util.Map;
import java.util.Random;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.tests.util.TestUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;

public class PresetsTest extends ContractTestCase {
    @Override
    protected Model randomModel(Random random) {
        return Models.parse(oneOf(
                random,
                "lucene-bm25",
                "elasticsearch-bm25:k1=0.9,b=0.4",
                "lucene-classic",
                "bm25s",
                "bm25s:method=robertson",
                "bm25s:method=atire,b=1",
                "rank-bm25:method=l",
                "gensim:smartirs=ltn"));
    }

    public void testLucenePresetsEqualStock() {
        CollectionStatistics field = new CollectionStatistics("f", 5000, 4000, 900_000, 80_000);
        TermStatistics term = new TermStatistics(new BytesRef("t"), TestUtil.nextInt(random(), 1, 4000), 9000);
        for (int length = 1; length < 100_000; length += 1 + length / 7) {
            long norm = SmallFloat.intToByte4(length);
            float freq = TestUtil.nextInt(random(), 1, length);
            Map<String, SimScorer> stock = Map.of(
                    "lucene-bm25:k1=0.9,b=0.4", new BM25Similarity(0.9f, 0.4f).scorer(3, field, term),
                    "elasticsearch-bm25", new BM25Similarity().scorer(3 * 2.2f, field, term),
                    "lucene-classic", new ClassicSimilarity().scorer(3, field, term));
            stock.forEach((preset, expected) -> assertEquals(
                    preset,
                    expected.score(freq, norm),
                    Models.parse(preset).scorer(3, field, term).score(freq, norm),
                    0));
        }
    }
}
