package org.jeoul.search.weights;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/** The terms of one text, in byte order, each with its count and its signed weight. */
public final class TermVector {
    private final IntFunction<BytesRef> terms;
    private final int[] counts;
    private final double[] weights;

    /** A term with its count and weight. */
    public record Entry(String term, int count, double weight) {}

    TermVector(IntFunction<BytesRef> terms, int[] counts, double[] weights) {
        this.terms = terms;
        this.counts = counts;
        this.weights = weights;
    }

    /** Returns how often the analyzer finds each term in a text. */
    public static NavigableMap<BytesRef, Integer> countTokens(Analyzer analyzer, String field, String text)
            throws IOException {
        NavigableMap<BytesRef, Integer> counts = new TreeMap<>();
        try (TokenStream tokens = analyzer.tokenStream(field, text)) {
            TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                counts.merge(BytesRef.deepCopyOf(term.getBytesRef()), 1, Integer::sum);
            }
            tokens.end();
        }
        return counts;
    }

    /** Returns the number of distinct terms. */
    public int size() {
        return counts.length;
    }

    /** Returns the term at an index below {@link #size()}. */
    public BytesRef term(int index) {
        return terms.apply(index);
    }

    /** Returns how often the term at this index occurs. */
    public int count(int index) {
        return counts[index];
    }

    /** Returns the weight of the term at this index. */
    public double weight(int index) {
        return weights[index];
    }

    /** Returns a term's weight, which is 0 if the text lacks the term or the model prunes it. */
    public double weight(String term) {
        BytesRef sought = new BytesRef(term);
        return IntStream.range(0, size())
                .filter(index -> term(index).equals(sought))
                .mapToDouble(this::weight)
                .sum();
    }

    /** Returns at most {@code k} terms, heaviest first. Terms of equal weight come in code point order. */
    public List<Entry> heaviest(int k) {
        return Arrays.stream(Largest.of(weights, k))
                .mapToObj(index -> new Entry(Term.toString(term(index)), counts[index], weights[index]))
                .toList();
    }

    /** Returns the cosine of the angle between two vectors, or 0 if either has no weight. */
    public double cosine(TermVector other) {
        double dot = 0;
        for (int i = 0, j = 0; i < size() && j < other.size(); ) {
            int order = term(i).compareTo(other.term(j));
            if (order == 0) {
                dot += weights[i++] * other.weights[j++];
            } else if (order < 0) {
                i++;
            } else {
                j++;
            }
        }
        return cosine(dot, squaredLength(), other.squaredLength());
    }

    static double cosine(double dot, double squaredLength, double otherSquaredLength) {
        return dot == 0 ? 0 : Math.min(1, dot / Math.sqrt(squaredLength * otherSquaredLength));
    }

    double squaredLength() {
        double sum = 0;
        for (double weight : weights) {
            sum += weight * weight;
        }
        return sum;
    }
}
