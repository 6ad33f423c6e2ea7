package org.jeoul.similarity;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The five methods of the Python library bm25s. */
final class Bm25sPreset extends Model {
    private final Bm25Weighting.Scheme scheme;

    Bm25sPreset(Options options) {
        super(options);
        String method = options.choice("method", List.of("lucene", "robertson", "atire", "bm25l", "bm25+"));
        double k1 = options.number("k1", 1.5, Saturation.MAX_PARAMETER);
        double b = options.number("b", 0.75, 1);
        Idf idf = switch (method) {
            case "robertson" -> Idf.ROBERTSON_FLOORED;
            case "atire" -> Idf.PLAIN;
            case "bm25+" -> Idf.N_PLUS_ONE;
            default -> Idf.LUCENE;
        };
        Saturation.Form form = switch (method) {
            case "atire" -> Saturation.Form.OKAPI;
            case "bm25l" -> Saturation.Form.L;
            case "bm25+" -> Saturation.Form.PLUS;
            default -> Saturation.Form.UNSCALED;
        };
        Saturation saturation = new Saturation(form, k1, Saturation.delta(options, 0.5));
        this.scheme = new Bm25Weighting.Scheme(idf, saturation, b, OptionalDouble.empty(), true);
    }

    @Override
    @Nullable
    String unmetNeed() {
        return scheme.unmetNeed();
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        return new Bm25Weighting(scheme, Population.all(statistics));
    }
}
