package org.jeoul.experiments.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;

/**
 * Computes measures for a run, with trec_eval's options and defaults.
 *
 * @param measures what to compute ({@code -m})
 * @param level the lowest grade that counts as relevant ({@code -l})
 * @param depth how many documents of each ranking to read ({@code -M})
 * @param complete whether a judged query that the run lacks scores 0, rather than being left out ({@code -c})
 */
public record Evaluator(List<Measure> measures, double level, int depth, boolean complete) {
    /** The version of trec_eval whose figures these are. */
    public static final String TREC_EVAL_VERSION = "10.0";

    /** Checks the options. */
    public Evaluator {
        measures = List.copyOf(measures);
        if (!(level >= 0 && Double.isFinite(level))) {
            throw new BadInputException("the level of relevance must be 0 or more, got " + level);
        }
        if (depth < 1) {
            throw new BadInputException("the number of documents to read must be 1 or more, got " + depth);
        }
    }

    /** An evaluator of the measures so named, with trec_eval's defaults. */
    public static Evaluator of(String... measures) {
        return new Evaluator(Measure.parseAll(List.of(measures)), 1, Integer.MAX_VALUE, false);
    }

    /** A copy that averages over every judged query. */
    public Evaluator overAllJudgedQueries() {
        return new Evaluator(measures, level, depth, true);
    }

    /**
     * Evaluates a run.
     *
     * @throws BadInputException if none of its queries is judged
     */
    public Evaluation evaluate(Judgements judgements, Run run) {
        List<String> warnings = IdCheck.warnings(judgements, run, complete);
        warnings.addAll(warnings(judgements));
        List<String> queries = judgements.queries().stream()
                .filter(query -> complete || run.queries().contains(query))
                .sorted(Ranking::compareIds)
                .toList();
        List<JudgedRanking> rankings = queries.stream()
                .map(query -> judge(judgements.grades(query), run.ranking(query)))
                .toList();
        return new Evaluation(run.name(), measures, queries, rankings, warnings);
    }

    /** Tells of fractional grades that fall short of the usual level, which someone may have meant as relevant. */
    public List<String> warnings(Judgements judgements) {
        boolean fallShort = level == 1
                && judgements.queries().stream()
                        .flatMap(query -> judgements.grades(query).values().stream())
                        .anyMatch(grade -> grade > 0 && grade < 1);
        return fallShort
                ? List.of("grades between 0 and 1 add to nDCG, but are not relevant to the other measures"
                        + " unless the level of relevance is lowered")
                : List.of();
    }

    /** Finds the judged documents in one query's ranking. */
    public JudgedRanking judge(Map<String, Double> judged, Ranking ranking) {
        int retrieved = Math.min(depth, ranking.size());
        int[] ranks = new int[Math.min(retrieved, judged.size())];
        double[] grades = new double[ranks.length];
        int found = 0;
        for (int i = 0; i < retrieved && found < ranks.length; i++) {
            double grade = judged.getOrDefault(ranking.id(i), -1.0);
            if (grade >= 0) {
                ranks[found] = i + 1;
                grades[found++] = grade;
            }
        }
        return new JudgedRanking(
                retrieved,
                Arrays.copyOf(ranks, found),
                Arrays.copyOf(grades, found),
                new JudgedRanking.Pool(judged.values(), level));
    }
}
