package org.jeoul.experiments.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
    /** Ranks 2 and 4 are relevant, 1 is judged irrelevant, 3 and 5 are not judged; one relevant document is missed. */
    private static final Judgements JUDGED =
            Judgements.of(Map.of("q", Map.of("a", 0, "b", 2, "d", 1, "e", -1, "x", 1, "y", 0)));

    private static final Run RUN = run("q", Map.of("a", 5, "b", 4, "c", 3, "d", 2, "e", 1));

    @ParameterizedTest
    @CsvSource({
        "num_rel, 3",
        "num_rel_ret, 2",
        "P.2, 0.5",
        "P_10, 0.2",
        "R@3, 0.333333",
        "map, 0.333333",
        "MAP@2, 0.166667",
        "recip_rank, 0.5",
        "MRR@1, 0",
        "Rprec, 0.333333",
        "success.1, 0",
        "success.2, 1",
        "bpref, 0.333333",
        "set_F, 0.5",
        "unj.5, 0.4",
        "iprec_at_recall.0.7, 0.5",
        "iprec_at_recall_1.00, 0",
        // (2/log2(3) + 1/log2(5)) / (2 + 1/log2(3) + 1/2), and 2/log2(3) / (2 + 1/log2(3))
        "ndcg, 0.540586",
        "nDCG@2, 0.479625"
    })
    void measuresOfAWorkedExample(String name, double expected) {
        assertEquals(expected, Evaluator.of(name).evaluate(JUDGED, RUN).overall(name), 1e-6);
    }

    @Test
    void randomRunsAgreeWithTheDefinitions() {
        Random random = new Random(6);
        for (int round = 0; round < 300; round++) {
            Map<String, Integer> grades = new HashMap<>();
            Map<String, Integer> scores = new HashMap<>();
            random.ints(1 + random.nextInt(20), 0, 40).forEach(d -> grades.put("d" + d, random.nextInt(4)));
            random.ints(1 + random.nextInt(40), 0, 40).forEach(d -> scores.put("d" + d, random.nextInt(6)));
            int level = 1 + random.nextInt(2);
            int depth = 1 + random.nextInt(40);
            int k = 1 + random.nextInt(30);
            Evaluation actual = new Evaluator(List.of(), level, depth, false)
                    .evaluate(Judgements.of(Map.of("q", grades)), run("q", scores));

            List<Integer> ranked = scores.keySet().stream()
                    .sorted(Comparator.<String, Integer>comparing(scores::get)
                            .thenComparing(Comparator.naturalOrder())
                            .reversed())
                    .limit(depth)
                    .map(id -> grades.getOrDefault(id, 0))
                    .toList();
            List<Integer> ideal =
                    grades.values().stream().sorted(Comparator.reverseOrder()).toList();
            double relevant = Math.max(1, found(ideal, ideal.size(), level));
            double precisions = IntStream.range(0, ranked.size())
                    .filter(i -> ranked.get(i) >= level)
                    .mapToDouble(i -> found(ranked, i + 1, level) / (i + 1))
                    .sum();
            assertEquals(found(ranked, k, level) / k, actual.overall("P." + k), 1e-12);
            assertEquals(found(ranked, k, level) / relevant, actual.overall("recall." + k), 1e-12);
            assertEquals(found(ranked, (int) relevant, level) / relevant, actual.overall("Rprec"), 1e-12);
            assertEquals(precisions / relevant, actual.overall("map"), 1e-12);
            assertEquals(dcg(ranked, k) / Math.max(1, dcg(ideal, k)), actual.overall("ndcg_cut." + k), 1e-12);
        }
    }

    /** nDCG is (0.5 + 1.5/log2(3)) / (1.5 + 0.5/log2(3)). */
    @Test
    void aFractionalGradeIsAGainAndIsRelevantFromItsLevel() {
        Judgements judged = Judgements.of(Map.of("q", Map.of("a", 0.5, "b", 1.5)));
        Evaluation usual = Evaluator.of().evaluate(judged, RUN);
        assertEquals(0.796708, usual.overall("ndcg"), 1e-6);
        assertEquals(0.5, usual.overall("map"));
        assertTrue(usual.warnings().getFirst().startsWith("grades between 0 and 1"));
        Evaluation lowered = new Evaluator(List.of(), 0.5, 10, false).evaluate(judged, RUN);
        assertEquals(1, lowered.overall("map"));
        assertEquals(List.of(), lowered.warnings());
    }

    /** Version 9 holds scores as floats, so that these two tie and the greater id wins. */
    @Test
    void scoresKeepEveryDigitAsInTrecEval10() {
        assertEquals(
                "a", Ranking.of(Map.of("a", 0.9222621453, "b", 0.9222621452)).id(0));
    }

    @Test
    void tiesGoToTheGreaterIdInByteOrder() {
        Ranking ranking = Ranking.of(Map.of("10", 0.0, "9", -0.0, "😀", 0.0, "ｚ", 0.0));
        assertEquals(
                List.of("😀", "ｚ", "9", "10"),
                IntStream.range(0, 4).mapToObj(ranking::id).toList());
    }

    @Test
    void aQueryThatTheRunLacksIsReportedAndCountsOnlyIfAsked() {
        Judgements judged = Judgements.of(Map.of("1", Map.of("a", 1), "2", Map.of("a", 1)));
        Run run = new Run("r", Map.of("1", Ranking.of(Map.of("a", 1)), "3", Ranking.of(Map.of("a", 1))));
        Evaluation partial = Evaluator.of("map").evaluate(judged, run);
        assertEquals(1, partial.overall("map"));
        assertEquals(
                List.of(
                        "queries of the run that have no judgements are left out: '3'",
                        "judged queries that are not in the run are left out: '2'"),
                partial.warnings());
        assertEquals(
                0.5,
                Evaluator.of("map").overAllJudgedQueries().evaluate(judged, run).overall("map"));
    }

    @Test
    void idsThatDoNotLineUpAreReported() {
        Evaluator map = Evaluator.of("map");
        assertThrows(IllegalArgumentException.class, () -> map.evaluate(JUDGED, run("Q", Map.of("a", 1))));
        assertTrue(map.evaluate(JUDGED, run("q", Map.of("doc-a", 1)))
                .warnings()
                .getFirst()
                .startsWith("no retrieved document is judged"));
        Judgements unpadded = Judgements.of(Map.of("q", Map.of("CACM-46", 1, "CACM-1410", 1)));
        assertTrue(map.evaluate(unpadded, run("q", Map.of("CACM-0046", 2, "CACM-1410", 1)))
                .warnings()
                .getFirst()
                .endsWith("'CACM-0046' for 'CACM-46'"));
    }

    @Test
    void printsInTrecEvalsOrderAndRounding() throws IOException {
        StringBuilder out = new StringBuilder();
        EvaluationFormat.TREC.write(Evaluator.of("P.64,5", "num_q", "runid").evaluate(JUDGED, RUN), true, out);
        assertEquals("""
                P_5                   \tq\t0.4000
                P_64                  \tq\t0.0312
                runid                 \tall\tr
                num_q                 \tall\t1
                P_5                   \tall\t0.4000
                P_64                  \tall\t0.0312
                """, out.toString());
    }

    @Test
    void everyNameParsesBack() {
        for (Measure measure : Measure.parseAll(List.of("all_trec", "MRR@7"))) {
            assertEquals(measure, Measure.parse(measure.toString()));
            assertEquals(measure, Measure.parse(measure.paperName()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "nope", "P.0", "P.5,", "P.1.5", "P.99999999999", "Rprec.5", "iprec_at_recall.2", "P"})
    void badNamesAreRefused(String name) {
        assertThrows(IllegalArgumentException.class, () -> Measure.parse(name));
    }

    private static Run run(String query, Map<String, Integer> scores) {
        return new Run("r", Map.of(query, Ranking.of(scores)));
    }

    private static double found(List<Integer> grades, int k, int level) {
        return (double) grades.stream().limit(k).filter(grade -> grade >= level).count();
    }

    private static double dcg(List<Integer> grades, int k) {
        return IntStream.range(0, Math.min(k, grades.size()))
                .mapToDouble(i -> grades.get(i) * Math.log(2) / Math.log(i + 2))
                .sum();
    }
}
