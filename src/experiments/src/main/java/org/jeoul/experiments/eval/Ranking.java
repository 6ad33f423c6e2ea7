package org.jeoul.experiments.eval;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.fusion.Fusion;

/**
 * The documents retrieved for one query, in trec_eval's order: by falling score, and equal scores by falling id.
 *
 * <p>The ids share one string, so that millions of hits take little more memory than their text.
 */
public final class Ranking {
    static final Ranking EMPTY = new Builder().build();

    private final String ids;
    private final int[] ends;
    private final double[] scores;

    private Ranking(String ids, int[] ends, double[] scores) {
        this.ids = ids;
        this.ends = ends;
        this.scores = scores;
    }

    /** Ranks documents by their scores. */
    public static Ranking of(Map<String, ? extends Number> scores) {
        Builder builder = new Builder();
        scores.forEach((id, score) -> builder.add(id, score.doubleValue()));
        return builder.build();
    }

    /** Joins the rankings of one query. */
    public static Ranking fuse(List<Ranking> rankings, Fusion fusion) {
        List<List<Fusion.Hit<String>>> hits = rankings.stream()
                .map(ranking -> IntStream.range(0, ranking.size())
                        .mapToObj(i -> new Fusion.Hit<>(ranking.id(i), ranking.score(i)))
                        .toList())
                .toList();
        return of(BadInputException.onIllegalArgument(() -> fusion.scores(hits)));
    }

    /** The number of documents. */
    public int size() {
        return scores.length;
    }

    /** The id at a position, counted from 0, as {@link TrecFormat#id} spells it. */
    public String id(int position) {
        return ids.substring(position == 0 ? 0 : ends[position - 1], ends[position]);
    }

    /** The score at a position, counted from 0. */
    public double score(int position) {
        return scores[position];
    }

    /** The position of a document, counted from 0, or -1. */
    public int positionOf(String id) {
        return IntStream.range(0, size())
                .filter(position -> id(position).equals(id))
                .findFirst()
                .orElse(-1);
    }

    /** This ranking with a document left out. */
    public Ranking without(String id) {
        Builder others = new Builder();
        IntStream.range(0, size())
                .filter(position -> !id(position).equals(id))
                .forEach(position -> others.add(id(position), scores[position]));
        return others.build();
    }

    /** The first {@code depth} documents, which is 1 or more. */
    public Ranking top(int depth) {
        return depth >= size()
                ? this
                : new Ranking(
                        ids.substring(0, ends[depth - 1]), Arrays.copyOf(ends, depth), Arrays.copyOf(scores, depth));
    }

    /** Orders ids by their UTF-8 bytes, as C's strcmp does. */
    public static int compareIds(String a, String b) {
        int common = Math.min(a.length(), b.length());
        for (int i = 0; i < common; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Character.isSurrogate(a.charAt(i)) || Character.isSurrogate(b.charAt(i))
                        ? new BytesRef(a).compareTo(new BytesRef(b))
                        : a.charAt(i) - b.charAt(i);
            }
        }
        return a.length() - b.length();
    }

    /** A document was given twice for one query. */
    static final class DuplicateException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;
        final int position;

        DuplicateException(String id, int position) {
            super("document " + BadInputException.quote(id) + " is ranked twice");
            this.position = position;
        }
    }

    /** Collects hits in any order. */
    public static final class Builder {
        private final StringBuilder ids = new StringBuilder();
        private int[] ends = new int[0];
        private double[] scores = new double[0];
        private int size;

        /** Adds a hit. */
        public Builder add(String id, double score) {
            if (Double.isNaN(score)) {
                throw new IllegalArgumentException("the score of document '" + id + "' is not a number");
            }
            ends = ArrayUtil.grow(ends, size + 1);
            scores = ArrayUtil.grow(scores, size + 1);
            ends[size] = ids.append(TrecFormat.id(id)).length();
            scores[size++] = score + 0.0; // -0.0 ties with 0.0
            return this;
        }

        /** The scores, in the order in which they were added. */
        double[] scores() {
            return Arrays.copyOf(scores, size);
        }

        /** Makes scores of what were ranks. */
        void negate() {
            Arrays.setAll(scores, i -> 0 - scores[i]);
        }

        /** Gives back spare room, for a reader that has moved on to another query. */
        void trim() {
            ids.trimToSize();
        }

        /**
         * Puts the hits in order.
         *
         * @throws IllegalArgumentException if a document was added twice
         */
        public Ranking build() {
            record Hit(String id, double score) {}
            Hit[] hits = new Hit[size];
            Set<String> seen = HashSet.newHashSet(size);
            for (int i = 0; i < size; i++) {
                hits[i] = new Hit(ids.substring(i == 0 ? 0 : ends[i - 1], ends[i]), scores[i]);
                if (!seen.add(hits[i].id)) {
                    throw new DuplicateException(hits[i].id, i);
                }
            }
            Arrays.sort(hits, (a, b) -> a.score == b.score ? compareIds(b.id, a.id) : Double.compare(b.score, a.score));

            StringBuilder sortedIds = new StringBuilder(ids.length());
            int[] sortedEnds = new int[size];
            double[] sortedScores = new double[size];
            for (int i = 0; i < size; i++) {
                sortedEnds[i] = sortedIds.append(hits[i].id).length();
                sortedScores[i] = hits[i].score;
            }
            return new Ranking(sortedIds.toString(), sortedEnds, sortedScores);
        }
    }
}
