package org.jeoul.experiments.eval;

import java.util.Arrays;
import java.util.Collection;

/** All that a measure needs of one query: where the judged documents were ranked, and which judgements exist. */
public final class JudgedRanking {
    private static final double LN_2 = Math.log(2);

    private final int retrieved;
    private final int[] ranks;
    private final double[] grades;
    private final Pool pool;

    /** The grades that one query's judgements hold. A negative grade marks a document as not judged. */
    public static final class Pool {
        private final double[] ascending;
        private final double level;
        private final int relevant;

        /** Takes the grades, of which {@code level} and above count as relevant. */
        public Pool(Collection<Double> grades, double level) {
            this.ascending = grades.stream()
                    .mapToDouble(Double::doubleValue)
                    .filter(grade -> grade >= 0)
                    .sorted()
                    .toArray();
            this.level = level;
            this.relevant = (int)
                    Arrays.stream(ascending).filter(grade -> grade >= level).count();
        }
    }

    /**
     * Describes a ranking of {@code retrieved} documents. The arrays are not copied.
     *
     * @param ranks the ranks of the judged documents among them, from 1, ascending
     * @param grades the grade, 0 or more, at each of those ranks
     */
    public JudgedRanking(int retrieved, int[] ranks, double[] grades, Pool pool) {
        this.retrieved = retrieved;
        this.ranks = ranks;
        this.grades = grades;
        this.pool = pool;
    }

    int retrieved() {
        return retrieved;
    }

    int relevant() {
        return pool.relevant;
    }

    private boolean isRelevant(int judged) {
        return grades[judged] >= pool.level;
    }

    int judgedWithin(int cutoff) {
        int found = Arrays.binarySearch(ranks, cutoff);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int relevantWithin(int cutoff) {
        int found = 0;
        for (int i = judgedWithin(cutoff) - 1; i >= 0; i--) {
            found += isRelevant(i) ? 1 : 0;
        }
        return found;
    }

    double precision(int cutoff) {
        return ratio(relevantWithin(cutoff), cutoff);
    }

    double recall(int cutoff) {
        return ratio(relevantWithin(cutoff), relevant());
    }

    double f1() {
        return ratio(2.0 * relevantWithin(retrieved), (double) retrieved + relevant());
    }

    double averagePrecision(int cutoff) {
        double sum = 0;
        int found = 0;
        for (int i = 0; i < ranks.length && ranks[i] <= cutoff; i++) {
            if (isRelevant(i)) {
                found++;
                sum += (double) found / ranks[i];
            }
        }
        return ratio(sum, relevant());
    }

    double reciprocalRank(int cutoff) {
        for (int i = 0; i < ranks.length && ranks[i] <= cutoff; i++) {
            if (isRelevant(i)) {
                return 1.0 / ranks[i];
            }
        }
        return 0;
    }

    /** The gain of a document is its grade, whatever the level of relevance. */
    double ndcg(int cutoff) {
        double gained = 0;
        for (int i = 0; i < ranks.length && ranks[i] <= cutoff; i++) {
            gained += discounted(grades[i], ranks[i]);
        }
        double ideal = 0;
        int judged = pool.ascending.length;
        for (int rank = 1; rank <= Math.min(cutoff, judged); rank++) {
            ideal += discounted(pool.ascending[judged - rank], rank);
        }
        return ratio(gained, ideal);
    }

    /** The best precision at any rank that has found the given percentage of the relevant documents. */
    double interpolatedPrecision(int percent) {
        long needed = Math.round(percent / 100.0 * relevant());
        double best = 0;
        int found = 0;
        for (int i = 0; i < ranks.length; i++) {
            if (isRelevant(i) && ++found >= needed) {
                best = Math.max(best, (double) found / ranks[i]);
            }
        }
        return best;
    }

    double bpref() {
        int rivals = Math.min(pool.ascending.length - relevant(), relevant());
        double sum = 0;
        int irrelevantAbove = 0;
        for (int i = 0; i < ranks.length; i++) {
            if (isRelevant(i)) {
                sum += 1 - ratio(Math.min(irrelevantAbove, relevant()), rivals);
            } else {
                irrelevantAbove++;
            }
        }
        return ratio(sum, relevant());
    }

    double unjudged(int cutoff) {
        return ratio(Math.min(cutoff, retrieved) - judgedWithin(cutoff), cutoff);
    }

    private static double discounted(double gain, int rank) {
        return gain == 0 ? 0 : gain / (Math.log(rank + 1.0) / LN_2);
    }

    private static double ratio(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
