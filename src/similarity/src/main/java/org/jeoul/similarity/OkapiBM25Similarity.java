package org.jeoul.similarity;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.jspecify.annotations.Nullable;

/**
 * BM25 as it is printed: {@code ln(1 + (N-n+0.5)/(n+0.5)) * f*(k1+1) / (f + k1*(1 - b + b*L/A))}.
 *
 * <p>Its text is {@code bm25}, with these options:
 *
 * <ul>
 *   <li>{@code k1} (1.2) and {@code b} (0.75);
 *   <li>{@code idf}: {@code lucene} (above), {@code robertson} or {@code atire};
 *   <li>{@code variant}: {@code okapi}, {@code l} for BM25L or {@code plus} for BM25+, whose {@code delta} (0.5 and
 *       1) goes to matching terms only;
 *   <li>{@code k3}, which weighs a term that the query repeats q times by {@code (k3+1)q/(k3+q)} instead of q;
 *   <li>{@code k1_long} and {@code b_long}, which {@link #forQuery} takes for k1 and b if the query is long. A long
 *       document matches many words of a long query by chance, so length must then count for more.
 * </ul>
 *
 * <p>Lucene's {@link BM25Similarity} leaves out the factor k1+1. N counts the documents with a token in the field.
 */
public final class OkapiBM25Similarity extends Model {
    /** A query with more letters and digits than this is long. */
    private static final int LONG_QUERY = 50;

    private final Bm25Weighting.Scheme scheme;
    /** The models for a usual query and a long one; none if they would be the same. */
    private final List<Model> byLength;

    /** BM25 with k1 = 1.2 and b = 0.75. */
    public OkapiBM25Similarity() {
        this(new Options("bm25", Map.of()));
    }

    /** BM25 with these parameters, taken as the decimals that they print as: {@code 1.2f} is 1.2. */
    public OkapiBM25Similarity(float k1, float b) {
        this(new Options("bm25", Map.of("k1", Float.toString(k1), "b", Float.toString(b))));
    }

    /** BM25 with these parameters. */
    public OkapiBM25Similarity(double k1, double b) {
        this(new Options("bm25", Map.of("k1", Double.toString(k1), "b", Double.toString(b))));
    }

    OkapiBM25Similarity(Options options) {
        super(options);
        double k1 = options.number("k1", 1.2, Saturation.MAX_PARAMETER);
        double b = options.number("b", 0.75, 1);
        Idf idf = switch (options.choice("idf", List.of("lucene", "robertson", "atire"))) {
            case "robertson" -> Idf.ROBERTSON;
            case "atire" -> Idf.PLAIN;
            default -> Idf.LUCENE;
        };
        Saturation saturation = switch (options.choice("variant", List.of("okapi", "l", "plus"))) {
            case "l" -> new Saturation(Saturation.Form.L, k1, Saturation.delta(options, 0.5));
            case "plus" -> new Saturation(Saturation.Form.PLUS, k1, Saturation.delta(options, 1));
            default -> {
                if (options.has("delta")) {
                    throw new IllegalArgumentException("delta needs variant=l or variant=plus");
                }
                yield new Saturation(Saturation.Form.OKAPI, k1, 0);
            }
        };
        OptionalDouble k3 = options.optional("k3", key -> options.number(key, -1, Saturation.MAX_PARAMETER));
        this.scheme = new Bm25Weighting.Scheme(idf, saturation, b, k3, false);
        OptionalDouble k1Long = options.optional("k1_long", key -> options.number(key, -1, Saturation.MAX_PARAMETER));
        OptionalDouble bLong = options.optional("b_long", key -> options.number(key, -1, 1));
        this.byLength = k1Long.isEmpty() && bLong.isEmpty()
                ? List.of()
                : List.of(fixed(options, k1, b), fixed(options, k1Long.orElse(k1), bLong.orElse(b)));
    }

    private static Model fixed(Options options, double k1, double b) {
        Map<String, String> fixed = new LinkedHashMap<>(options.changed());
        fixed.remove("k1_long");
        fixed.remove("b_long");
        fixed.put("k1", Double.toString(k1));
        fixed.put("b", Double.toString(b));
        return Models.of(options.model(), fixed);
    }

    @Override
    public Model forQuery(String text) {
        if (byLength.isEmpty()) {
            return this;
        }
        boolean isLong = text.length() > LONG_QUERY
                && Normalizer.normalize(text, Normalizer.Form.NFC)
                                .codePoints()
                                .filter(Character::isLetterOrDigit)
                                .count()
                        > LONG_QUERY;
        return byLength.get(isLong ? 1 : 0);
    }

    @Override
    @Nullable
    String unmetNeed() {
        return scheme.unmetNeed();
    }

    @Override
    public Bm25Weighting weighting(FieldStatistics statistics) {
        if (!byLength.isEmpty()) {
            throw new IllegalStateException("model " + this + " depends on the query: search with its forQuery(text)");
        }
        return new Bm25Weighting(scheme, Population.withField(statistics));
    }
}
