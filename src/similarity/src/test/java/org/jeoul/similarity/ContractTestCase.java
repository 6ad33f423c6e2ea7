package org.jeoul.similarity;

import java.util.List;
import java.util.Random;
import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.tests.search.similarities.BaseSimilarityTestCase;
import org.apache.lucene.tests.util.TestUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;
import org.apache.lucene.util.Version;

/** Lucene's contract for a Similarity, and the parts of ours that its test kit leaves out. */
public abstract class ContractTestCase extends BaseSimilarityTestCase {
    protected abstract Model randomModel(Random random);

    @Override
    protected final Similarity getSimilarity(Random random) {
        return randomModel(random);
    }

    @SafeVarargs
    protected static <T> T oneOf(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    public void testTextParsesBack() {
        for (int i = 0; i < 100; i++) {
            Model model = randomModel(random());
            assertEquals(model, Models.parse(model.toString()));
            assertEquals(model, Models.of(model.name(), model.options()));
            assertEquals(model.hashCode(), Models.parse(model.toString()).hashCode());
        }
    }

    public void testWritesLucenesOwnNorms() {
        for (IndexOptions options : List.of(IndexOptions.DOCS, IndexOptions.DOCS_AND_FREQS)) {
            int length = TestUtil.nextInt(random(), 10, 100_000);
            FieldInvertState state =
                    new FieldInvertState(Version.LATEST.major, "f", options, length, length, 3, 0, 1, length / 2);
            assertEquals(
                    new BM25Similarity().computeNorm(state),
                    randomModel(random()).computeNorm(state));
        }
    }

    public void testScoresNeverRiseWithAWideNorm() {
        for (int i = 0; i < 200; i++) {
            SimScorer scorer = randomModel(random())
                    .scorer(
                            1,
                            new CollectionStatistics("f", 1000, 900, 500_000, 90_000),
                            new TermStatistics(new BytesRef("t"), 7, 70));
            int length = TestUtil.nextInt(random(), 1, 1 << random().nextInt(30));
            float freq = TestUtil.nextInt(random(), 1, length);
            float score = scorer.score(freq, Norms.wide(length));
            assertTrue(scorer.score(freq, Norms.wide(length + 1)) <= score);
            // The stored impact of a document is its rounded length, which must bound its exact score.
            assertTrue(scorer.score(freq, SmallFloat.intToByte4(length)) >= score);
        }
    }
}
