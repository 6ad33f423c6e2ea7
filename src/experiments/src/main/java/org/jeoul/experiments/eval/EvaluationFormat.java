package org.jeoul.experiments.eval;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The ways to print an {@link Evaluation}. */
public enum EvaluationFormat {
    /** trec_eval's output, byte for byte. */
    TREC {
        @Override
        public void write(Evaluation evaluation, boolean perQuery, Appendable out) throws IOException {
            List<Measure> measures = evaluation.measures().stream().sorted().toList();
            for (int i = 0; perQuery && i < evaluation.queries().size(); i++) {
                for (Measure measure : measures) {
                    if (measure.isShownPerQuery()) {
                        double value = measure.of(evaluation.rankings().get(i));
                        out.append(line(measure, evaluation.queries().get(i), measure.format(value)));
                    }
                }
            }
            for (Measure measure : measures) {
                String value = measure.isRunName() ? evaluation.run() : measure.format(evaluation.overall(measure));
                out.append(line(measure, "all", value));
            }
        }

        private static String line(Measure measure, String query, String value) {
            return String.format(Locale.ROOT, "%-22s\t%s\t%s\n", measure, query, value);
        }
    },

    /** One object, with every digit. */
    JSON {
        @Override
        public void write(Evaluation evaluation, boolean perQuery, Appendable out) throws IOException {
            Map<String, Object> all = new LinkedHashMap<>();
            Map<String, Map<String, Number>> queries = new LinkedHashMap<>();
            for (Measure measure : evaluation.measures()) {
                if (!measure.isRunName()) {
                    all.put(measure.toString(), number(measure, evaluation.overall(measure)));
                }
                double[] values = perQuery && measure.isShownPerQuery() ? evaluation.perQuery(measure) : new double[0];
                for (int i = 0; i < values.length; i++) {
                    queries.computeIfAbsent(evaluation.queries().get(i), unused -> new LinkedHashMap<>())
                            .put(measure.toString(), number(measure, values[i]));
                }
            }
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("run", evaluation.run());
            json.put("all", all);
            if (perQuery) {
                json.put("queries", queries);
            }
            json.put("warnings", evaluation.warnings());
            out.append(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(json))
                    .append('\n');
        }

        private static Number number(Measure measure, double value) {
            if (measure.isCount()) {
                return (long) value;
            }
            return value;
        }
    };

    /** Prints the figures over all queries and, if asked, those of each. */
    public abstract void write(Evaluation evaluation, boolean perQuery, Appendable out) throws IOException;
}
