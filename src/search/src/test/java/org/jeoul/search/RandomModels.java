package org.jeoul.search;

import com.carrotsearch.randomizedtesting.generators.RandomPicks;
import java.util.Random;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;

/** Models with random options. */
final class RandomModels {
    private RandomModels() {}

    private static String oneOf(Random random, String choices) {
        return RandomPicks.randomFrom(random, choices.split(" "));
    }

    /** Returns a model that {@link NaiveScorer} knows. */
    static Model naive(Random random) {
        return Models.parse(
                switch (random.nextInt(7)) {
                    case 0 -> "bm25";
                    case 1, 2 ->
                        "bm25:k1=" + oneOf(random, "0 0.5 1.2 2 100") + ",b=" + oneOf(random, "0 0.3 0.75 1") + ",idf="
                                + oneOf(random, "lucene robertson atire") + ",variant=" + oneOf(random, "okapi l plus")
                                + ",k3=" + oneOf(random, "none none 0 8");
                    case 3, 4 ->
                        "tfidf:tf=" + oneOf(random, "raw relative max augmented log1p sublinear sqrt binary")
                                + ",idf="
                                + oneOf(
                                        random,
                                        "plain df-plus-one df-plus-one-shifted shifted smooth probabilistic none")
                                + ",log=" + oneOf(random, "e 2 10")
                                + ",norm=" + oneOf(random, "none none l1 l2");
                    case 5 ->
                        "sklearn:norm=" + oneOf(random, "none l1 l2 l2")
                                + ",use_idf=" + (random.nextInt(4) > 0)
                                + ",smooth_idf=" + random.nextBoolean()
                                + ",sublinear_tf=" + random.nextBoolean()
                                + ",binary=" + (random.nextInt(4) == 0);
                    default -> "bm25s:method=bm25+";
                });
    }

    static Model any(Random random) {
        return random.nextInt(3) > 0
                ? naive(random)
                : Models.parse(oneOf(
                        random,
                        "lucene-bm25 elasticsearch-bm25:k1=900 lucene-classic bm25s bm25s:method=bm25l rank-bm25"
                                + " rank-bm25:method=l rank-bm25:method=plus gensim gensim:smartirs=Lpn"
                                + " sklearn:max_df=0.4 sklearn:max_features=30"));
    }

    /** Returns a model that Lucene's own scorers can compute term by term. */
    static Model termByTerm(Random random) {
        Model model = any(random);
        return model.needsExactSearcher() || model.limitsVocabulary() ? termByTerm(random) : model;
    }
}
