package org.jeoul.similarity;

import java.util.Random;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;

public class OkapiBM25SimilarityTest extends ContractTestCase {
    @Override
    protected Model randomModel(Random random) {
        return new OkapiBM25Similarity(
                        oneOf(random, 0f, Float.MIN_VALUE, 1e6f, 3 * random.nextFloat()),
                        oneOf(random, 0f, 1f, random.nextFloat()))
                .with("idf", oneOf(random, "lucene", "robertson", "atire"))
                .with("variant", oneOf(random, "okapi", "l", "plus"));
    }

    private static SimScorer apple(Similarity similarity) {
        return similarity.scorer(
                1, new CollectionStatistics("f", 3, 3, 19, 11), new TermStatistics(new BytesRef("apple"), 2, 4));
    }

    /** Documents of 8, 8 and 3 tokens, of which the first holds the term three times and the last once. */
    public void testComputedExample() {
        assertEquals(0.699151, apple(new OkapiBM25Similarity()).score(3, 8), 5e-7);
        assertEquals(0.598968, apple(new OkapiBM25Similarity()).score(1, 3), 5e-7);
        assertEquals(0.846007, apple(new OkapiBM25Similarity(2, 0)).score(3, 8), 5e-7);
    }

    public void testExplanationSaysWhenTheLengthIsRounded() {
        Explanation freq = Explanation.match(1, "freq");
        SimScorer scorer = apple(new OkapiBM25Similarity());
        assertTrue(scorer.explain(freq, SmallFloat.intToByte4(41))
                .toString()
                .contains("40 = L, length of the field, as rounded"));
        assertFalse(scorer.explain(freq, SmallFloat.intToByte4(39)).toString().contains("rounded"));
        assertTrue(scorer.explain(freq, Norms.wide(41)).toString().contains("41 = L, length of the field\n"));
    }
}
