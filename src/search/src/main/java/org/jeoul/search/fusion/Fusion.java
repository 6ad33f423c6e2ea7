package org.jeoul.search.fusion;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;
import org.apache.lucene.util.IOFunction;

/**
 * A way of joining rankings: each gives its documents a value, and the values are weighted and added up. A ranking
 * that lacks a document adds nothing.
 *
 * @param method what a ranking gives a document
 * @param rankConstant the k of reciprocal rank fusion
 * @param weights one for each ranking, or none to weigh each as 1
 */
public record Fusion(Method method, int rankConstant, List<Double> weights) {
    /** Reciprocal rank fusion with the customary k of 60. */
    public static final Fusion RRF = new Fusion(Method.RRF, 60, List.of());

    /** What a ranking gives a document. */
    public enum Method {
        /** 1 / (k + rank). */
        RRF,
        /** (score - min) / (max - min), or 1 if all scores are equal. */
        MINMAX,
        /** (score - min) / standard deviation, so that a document which is missing never beats one that is there. */
        ZSCORE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A document, under any kind of id, and its score. */
    public record Hit<T>(T id, double score) {}

    /** Checks the settings. */
    public Fusion {
        weights = List.copyOf(weights);
        if (rankConstant < 0) {
            throw new IllegalArgumentException("the rank constant must be 0 or more, got " + rankConstant);
        }
        if (!weights.stream().allMatch(w -> Double.isFinite(w) && w >= 0)
                || (!weights.isEmpty() && weights.stream().allMatch(w -> w == 0))) {
            throw new IllegalArgumentException("weights must be finite, 0 or more and not all 0, got " + weights);
        }
    }

    /** The weighted sum of scores that were scaled to run from 0 to 1. */
    public static Fusion weightedSum(double... weights) {
        return new Fusion(
                Method.MINMAX, RRF.rankConstant, Arrays.stream(weights).boxed().toList());
    }

    /** Returns the fused score of every document in the rankings, each of which lists its best document first. */
    public <T> Map<T, Double> scores(List<List<Hit<T>>> rankings) {
        if (!weights.isEmpty() && weights.size() != rankings.size()) {
            throw new IllegalArgumentException(
                    rankings.size() + " rankings need as many weights, got " + weights.size());
        }
        Map<T, Double> fused = new HashMap<>();
        for (int r = 0; r < rankings.size(); r++) {
            List<Hit<T>> ranking = rankings.get(r);
            double[] values = values(ranking);
            for (int i = 0; i < values.length; i++) {
                fused.merge(ranking.get(i).id, weight(r) * values[i], Double::sum);
            }
        }
        return fused;
    }

    /** Returns the best {@code k} documents of rankings from one index reader, equal scores by document number. */
    public TopDocs fuse(int k, TopDocs... rankings) {
        Map<Integer, Double> fused =
                scores(Arrays.stream(rankings).map(Fusion::hits).toList());
        ScoreDoc[] best = fused.entrySet().stream()
                .map(hit -> new ScoreDoc(hit.getKey(), hit.getValue().floatValue()))
                .sorted(Comparator.<ScoreDoc>comparingDouble(hit -> -hit.score).thenComparingInt(hit -> hit.doc))
                .limit(k)
                .toArray(ScoreDoc[]::new);
        return new TopDocs(new TotalHits(fused.size(), TotalHits.Relation.GREATER_THAN_OR_EQUAL_TO), best);
    }

    private static List<Hit<Integer>> hits(TopDocs ranking) {
        return Arrays.stream(ranking.scoreDocs)
                .map(hit -> new Hit<>(hit.doc, hit.score))
                .toList();
    }

    private double weight(int ranking) {
        return weights.isEmpty() ? 1 : weights.get(ranking);
    }

    /**
     * Explains what one ranking adds to each of the wanted documents that it holds.
     *
     * @param number the ranking's place among those that were fused
     * @param scores explains a hit's score in this ranking
     */
    Map<Integer, Explanation> explain(
            String name, int number, TopDocs ranking, Set<Integer> wanted, IOFunction<ScoreDoc, Explanation> scores)
            throws IOException {
        double[] values = values(hits(ranking));
        Scale scale = method == Method.RRF ? null : scale(hits(ranking));
        String formula = scale == null ? "w / (k + rank)" : scale.spread == 0 ? "w" : "w * (score - min) / spread";
        Map<Integer, Explanation> explanations = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            ScoreDoc hit = ranking.scoreDocs[i];
            if (wanted.contains(hit.doc)) {
                List<Explanation> inputs = new ArrayList<>();
                inputs.add(Explanation.match(weight(number), "w, weight of the ranking"));
                inputs.addAll(scale == null ? explainRank(i + 1) : explainScale(scale));
                inputs.add(scores.apply(hit));
                String description = name + ", computed as " + formula + " from:";
                explanations.put(hit.doc, Explanation.match(weight(number) * values[i], description, inputs));
            }
        }
        return explanations;
    }

    private List<Explanation> explainRank(int rank) {
        return List.of(Explanation.match(rankConstant, "k, rank constant"), Explanation.match(rank, "rank, by score"));
    }

    private List<Explanation> explainScale(Scale scale) {
        String spread = method == Method.MINMAX ? "range" : "standard deviation";
        return List.of(
                Explanation.match(scale.min, "min, lowest score of the ranking"),
                Explanation.match(scale.spread, "spread, " + spread + " of its scores"));
    }

    private double[] values(List<? extends Hit<?>> ranking) {
        if (method == Method.RRF) {
            return IntStream.rangeClosed(1, ranking.size())
                    .mapToDouble(rank -> 1 / ((double) rankConstant + rank))
                    .toArray();
        }
        Scale scale = scale(ranking);
        return ranking.stream()
                .mapToDouble(hit -> scale.spread == 0 ? 1 : (hit.score() - scale.min) / scale.spread)
                .toArray();
    }

    /** The spread is 0 if all scores are equal. */
    private record Scale(double min, double spread) {}

    private Scale scale(List<? extends Hit<?>> ranking) {
        double[] scores = ranking.stream().mapToDouble(Hit::score).toArray();
        if (!Arrays.stream(scores).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("an infinite score cannot be normalised; fuse by rank (rrf)");
        }
        DoubleSummaryStatistics all = Arrays.stream(scores).summaryStatistics();
        DoubleUnaryOperator squaredDeviation = score -> Math.pow(score - all.getAverage(), 2);
        double spread = method == Method.MINMAX || all.getMax() == all.getMin()
                ? all.getMax() - all.getMin()
                : Math.sqrt(Arrays.stream(scores).map(squaredDeviation).sum() / scores.length);
        return new Scale(all.getMin(), spread);
    }
}
