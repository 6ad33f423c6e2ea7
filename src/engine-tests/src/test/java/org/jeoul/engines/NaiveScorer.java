package org.jeoul.engines;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.lucene.util.SmallFloat;

/** The formulas as they are printed, in doubles, over lists of tokens. A document's id is its place in the list. */
record NaiveScorer(List<List<String>> documents, IntUnaryOperator storedLength) {
    static NaiveScorer of(List<String> texts, Function<String, List<String>> tokenizer) {
        return new NaiveScorer(texts.stream().map(tokenizer).toList(), length -> length);
    }

    static NaiveScorer ofWords(List<String> texts) {
        return of(texts, text -> List.of(text.split(" ")));
    }

    /** The same, on the lengths that Lucene's one-byte norm keeps. */
    NaiveScorer rounded() {
        return new NaiveScorer(documents, length -> SmallFloat.byte4ToInt(SmallFloat.intToByte4(length)));
    }

    Map<Integer, Double> bm25(List<String> query) {
        return bm25(query, 1.2, 0.75);
    }

    Map<Integer, Double> bm25(List<String> query, double k1, double b) {
        return sum(query, this::bm25Idf, saturation(k1, b, mean()));
    }

    Map<Integer, Double> tfidf(List<String> query) {
        return sum(query, n -> Math.log10((double) withTokens() / n), (f, length) -> f / length);
    }

    Map<Integer, Double> sklearn(List<String> query) {
        return sum(query, n -> Math.log((1.0 + documents.size()) / (1 + n)) + 1, (f, length) -> f);
    }

    /** BM25 of a phrase, whose idf is the sum of its words'. */
    Map<Integer, Double> bm25Phrase(List<String> phrase) {
        Map<Integer, Double> scores = new HashMap<>();
        double idf = phrase.stream().mapToDouble(word -> bm25Idf(holding(word))).sum();
        add(scores, phrase, idf, saturation(1.2, 0.75, mean()));
        return scores;
    }

    /** Lucene's combination of two fields: it adds their rounded lengths, rounds again, and takes the larger n. */
    Map<Integer, Double> bm25Combined(NaiveScorer other, List<String> query) {
        IntUnaryOperator round = rounded().storedLength;
        Map<Integer, Double> scores = new HashMap<>();
        for (String term : query) {
            double idf = bm25Idf(Math.max(holding(term), other.holding(term)));
            for (int id = 0; id < documents.size(); id++) {
                List<String> one = documents.get(id);
                List<String> two = other.documents.get(id);
                int f = Collections.frequency(one, term) + Collections.frequency(two, term);
                int length = round.applyAsInt(round.applyAsInt(one.size()) + round.applyAsInt(two.size()));
                if (f > 0) {
                    scores.merge(
                            id,
                            idf * saturation(1.2, 0.75, mean() + other.mean()).applyAsDouble(f, length),
                            Double::sum);
                }
            }
        }
        return scores;
    }

    private double bm25Idf(int n) {
        return Math.log(1 + (withTokens() - n + 0.5) / (n + 0.5));
    }

    private double mean() {
        return documents.stream().mapToDouble(List::size).sum() / withTokens();
    }

    private static DoubleBinaryOperator saturation(double k1, double b, double mean) {
        return (f, length) -> f * (k1 + 1) / (f + k1 * (1 - b + b * length / mean));
    }

    private Map<Integer, Double> sum(List<String> query, IntToDoubleFunction idf, DoubleBinaryOperator tf) {
        Map<Integer, Double> scores = new HashMap<>();
        query.forEach(term -> add(scores, List.of(term), idf.applyAsDouble(holding(term)), tf));
        return scores;
    }

    private void add(Map<Integer, Double> scores, List<String> run, double idf, DoubleBinaryOperator tf) {
        for (int id = 0; id < documents.size(); id++) {
            List<String> tokens = documents.get(id);
            long f = IntStream.rangeClosed(0, tokens.size() - run.size())
                    .filter(start -> tokens.subList(start, start + run.size()).equals(run))
                    .count();
            if (f > 0) {
                scores.merge(
                        id, idf * tf.applyAsDouble((double) f, storedLength.applyAsInt(tokens.size())), Double::sum);
            }
        }
    }

    private int holding(String term) {
        return (int) documents.stream().filter(tokens -> tokens.contains(term)).count();
    }

    private int withTokens() {
        return (int) documents.stream().filter(tokens -> !tokens.isEmpty()).count();
    }
}
