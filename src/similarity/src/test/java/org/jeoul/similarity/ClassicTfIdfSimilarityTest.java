package org.jeoul.similarity;

import java.util.Random;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.BytesRef;

public class ClassicTfIdfSimilarityTest extends ContractTestCase {
    @Override
    protected Model randomModel(Random random) {
        Tf tf = oneOf(random, Tf.RELATIVE, Tf.RAW, Tf.LOG1P, Tf.SUBLINEAR, Tf.SQRT, Tf.BINARY, Tf.DOUBLE_LOG);
        return new ClassicTfIdfSimilarity(tf, oneOf(random, Idf.values()), oneOf(random, LogBase.values()));
    }

    public void testNegativeScoreIsFlooredAndExplained() {
        SimScorer scorer = new ClassicTfIdfSimilarity(Tf.SUBLINEAR, Idf.DF_PLUS_ONE, LogBase.TEN)
                .scorer(1, new CollectionStatistics("f", 3, 3, 19, 11), new TermStatistics(new BytesRef("cat"), 3, 4));
        assertEquals(0, scorer.score(1, 8), 0);
        assertEquals("two negative factors make no positive score", 0, scorer.score(0.01f, 8), 0);
        assertTrue(scorer.explain(Explanation.match(1, "freq"), 8).toString().contains("-0.12493"));
    }
}
