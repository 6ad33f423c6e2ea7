package org.jeoul.search;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jeoul.similarity.Model;

/** The formulas as the documentation prints them, over lists of counts, sharing no code with the models. */
final class NaiveScorer {
    private final String name;
    private final Map<String, String> options;
    private final Map<String, Integer> docFreqs = new HashMap<>();
    private final double total;
    private final double meanLength;

    NaiveScorer(Model model, Collection<Map<String, Integer>> documents) {
        this.name = model.name();
        this.options = model.options();
        documents.forEach(counts -> counts.keySet().forEach(term -> docFreqs.merge(term, 1, Integer::sum)));
        boolean countsEmpty = !name.equals("bm25") && !name.equals("tfidf");
        this.total = (double) documents.stream()
                .filter(counts -> countsEmpty || !counts.isEmpty())
                .count();
        this.meanLength = documents.stream().mapToDouble(NaiveScorer::length).sum() / total;
    }

    static double length(Map<String, Integer> counts) {
        return counts.values().stream().mapToDouble(Integer::doubleValue).sum();
    }

    private double number(String key) {
        return Double.parseDouble(options.get(key));
    }

    private boolean is(String key, String value) {
        return value.equals(options.get(key));
    }

    private double log(double x) {
        return Math.log(x) / (is("log", "10") ? Math.log(10) : is("log", "2") ? Math.log(2) : 1);
    }

    double idf(String term) {
        double n = docFreqs.get(term);
        String kind = !name.equals("sklearn")
                ? options.getOrDefault("idf", "n-plus-one")
                : is("use_idf", "false") ? "none" : is("smooth_idf", "true") ? "smooth" : "shifted";
        return switch (kind) {
            case "plain", "atire" -> log(total / n);
            case "df-plus-one" -> log(total / (1 + n));
            case "df-plus-one-shifted" -> log(total / (1 + n)) + 1;
            case "shifted" -> log(total / n) + 1;
            case "smooth" -> log((1 + total) / (1 + n)) + 1;
            case "probabilistic" -> Math.max(0, log((total - n) / n));
            case "none" -> 1;
            case "lucene" -> log((total + 1) / (n + 0.5));
            case "robertson" -> log(total - n + 0.5) - log(n + 0.5);
            case "n-plus-one" -> log((total + 1) / n);
            default -> throw new AssertionError(kind);
        };
    }

    double tf(double f, Map<String, Integer> document) {
        if (name.startsWith("bm25")) {
            double k1 = number("k1");
            double c = f / (1 - number("b") + number("b") * length(document) / meanLength);
            if (is("variant", "l")) {
                return (k1 + 1) * (c + number("delta")) / (k1 + c + number("delta"));
            }
            return (k1 + 1) * c / (k1 + c) + (options.containsKey("delta") ? number("delta") : 0);
        }
        String kind = name.equals("tfidf")
                ? options.get("tf")
                : is("binary", "true") ? "binary" : is("sublinear_tf", "true") ? "sublinear" : "raw";
        return switch (kind) {
            case "raw" -> f;
            case "relative" -> f / length(document);
            case "max" -> f / Collections.max(document.values());
            case "augmented" -> 0.5 + 0.5 * f / Collections.max(document.values());
            case "log1p" -> log(1 + f);
            case "sublinear" -> 1 + log(f);
            case "sqrt" -> Math.sqrt(f);
            case "binary" -> 1;
            default -> throw new AssertionError(kind);
        };
    }

    double norm(Map<String, Integer> vector) {
        if (!is("norm", "l1") && !is("norm", "l2")) {
            return 1;
        }
        double power = is("norm", "l1") ? 1 : 2;
        double sum = 0;
        for (Map.Entry<String, Integer> entry : vector.entrySet()) {
            sum += Math.pow(Math.abs(tf(entry.getValue(), vector) * idf(entry.getKey())), power);
        }
        return sum == 0 ? 1 : Math.pow(sum, 1 / power);
    }

    /** Returns the score, or nothing if the document holds no term of the query. */
    OptionalDouble score(List<String> tokens, Map<String, Integer> document) {
        if (tokens.stream().noneMatch(document::containsKey)) {
            return OptionalDouble.empty();
        }
        Map<String, Integer> query = new HashMap<>();
        tokens.stream().filter(docFreqs::containsKey).forEach(term -> query.merge(term, 1, Integer::sum));
        double norms = norm(query) * norm(document);
        double score = 0;
        for (Map.Entry<String, Integer> entry : query.entrySet()) {
            String term = entry.getKey();
            double weight = entry.getValue();
            if (is("norm", "l1") || is("norm", "l2")) {
                weight = tf(weight, query) * idf(term);
            } else if (name.equals("bm25") && !is("k3", "none")) {
                weight = (number("k3") + 1) * weight / (number("k3") + weight);
            }
            if (document.containsKey(term) || name.equals("bm25s")) {
                score += Math.max(0, weight * idf(term) * tf(document.getOrDefault(term, 0), document) / norms);
            }
        }
        return OptionalDouble.of(score);
    }

    /** Scores one made-up term, such as a phrase, with this idf and this count. */
    double score(double idf, double f, Map<String, Integer> document) {
        boolean normalised = is("norm", "l1") || is("norm", "l2");
        return (normalised ? Math.abs(idf) : Math.max(0, idf)) * tf(f, document) / norm(document);
    }

    int docFreq(String term) {
        return docFreqs.getOrDefault(term, 0);
    }
}
