package org.jeoul.similarity;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.lucene.search.Explanation;
import org.jspecify.annotations.Nullable;

/** The three classes of the Python library rank_bm25, release 0.2.2. */
final class RankBm25Preset extends Model {
    private final Bm25Weighting.Scheme scheme;
    private final double epsilon;

    RankBm25Preset(Options options) {
        super(options);
        String method = options.choice("method", List.of("okapi", "l", "plus"));
        double k1 = options.number("k1", 1.5, Saturation.MAX_PARAMETER);
        double b = options.number("b", 0.75, 1);
        boolean okapi = method.equals("okapi");
        Saturation saturation = switch (method) {
            case "l" -> new Saturation(Saturation.Form.L_TIMES_F, k1, Saturation.delta(options, 0.5));
            case "plus" -> new Saturation(Saturation.Form.PLUS, k1, Saturation.delta(options, 1));
            default -> new Saturation(Saturation.Form.OKAPI, k1, 0);
        };
        Idf idf = okapi ? Idf.ROBERTSON : method.equals("l") ? Idf.LUCENE : Idf.N_PLUS_ONE;
        this.epsilon = okapi ? options.number("epsilon", 0.25, Saturation.MAX_PARAMETER) : 0;
        this.scheme = new Bm25Weighting.Scheme(idf, saturation, b, OptionalDouble.empty(), true);
    }

    @Override
    @Nullable
    String unmetNeed() {
        return scheme.idf() == Idf.ROBERTSON ? "its idf needs the mean idf of all terms" : scheme.unmetNeed();
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        Population population = Population.all(statistics);
        Bm25Weighting plain = new Bm25Weighting(scheme, population);
        if (scheme.idf() != Idf.ROBERTSON) {
            return plain;
        }
        DoubleSummaryStatistics idfs = new DoubleSummaryStatistics();
        statistics.vocabulary().forEach((term, docFreq, totalFreq) -> idfs.accept(plain.idf(docFreq)));
        double meanIdf = idfs.getAverage();
        return new Bm25Weighting(scheme, population) {
            @Override
            public double idf(long docFreq) {
                double idf = plain.idf(docFreq);
                return idf < 0 ? epsilon * meanIdf : idf;
            }

            @Override
            Explanation explainIdf(long docFreq) {
                if (plain.idf(docFreq) >= 0) {
                    return plain.explainIdf(docFreq);
                }
                return Nodes.computed(
                        idf(docFreq),
                        "idf",
                        "epsilon * mean_idf",
                        Explanation.match(epsilon, "epsilon, share of the mean that replaces a negative idf"),
                        Explanation.match(meanIdf, "mean_idf, mean idf of all terms"),
                        population.explainDocFreq(docFreq),
                        population.explainSize());
            }
        };
    }
}
