package org.jeoul.experiments.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jeoul.search.WeightedField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {
    @TempDir
    Path folder;

    /** The korean analyzer brings boosted and optional terms; k3 and rm3 are searched rather than swept. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "whitespace|bm25:|ndcg_cut.5",
                "whitespace|lucene-bm25:|map",
                "whitespace|bm25:idf=robertson,|bpref",
                "whitespace|bm25:k3=7,|P.3",
                "whitespace|bm25:rm3=true,|ndcg_cut.5",
                "korean|bm25:|ndcg_cut.5"
            })
    void eachPointEqualsAnOrdinaryRun(String analyzer, String prefix, String measure) throws IOException {
        Grid grid = Grid.parse(List.of("k1=0,0.7,2", "b=0,0.6"));
        Experiment experiment =
                new Experiment(sample(analyzer)).analyzers(analyzer).measures(measure);
        List<SystemResult> plain = systems(experiment.models(grid.points().stream()
                .map(point -> prefix + Grid.describe(point))
                .toArray(String[]::new)));
        Tuning tuning =
                systems(experiment.models(prefix + "k1=1").tune(grid)).get(1).tuning();
        for (int point = 0; point < plain.size(); point++) {
            assertEquals(
                    plain.get(point).evaluation().overall(measure),
                    tuning.fitted().get(point),
                    1e-12);
        }
    }

    @Test
    void fieldWeightsAreTuned() throws IOException {
        Experiment experiment = new Experiment(Fixtures.random(folder)).analyzers("whitespace");
        double heavy = systems(experiment.fields(WeightedField.parseList("title^8,text")))
                .getFirst()
                .evaluation()
                .overall("ndcg_cut.10");
        Tuning tuning = systems(experiment.fields(List.of()).tune(Grid.parse(List.of("title=0.1,8"))))
                .get(1)
                .tuning();
        assertEquals(Map.of("title", "8"), tuning.best());
        assertEquals(heavy, tuning.fitted().get(1), 1e-12);
    }

    /** One query wants b = 0 and the other b = 1. Fitted, either point gets half; held out, each query fails. */
    @Test
    void theReportedFigureIsCrossValidated() throws IOException {
        TestCollection opposed = Fixtures.write(
                folder,
                List.of("{\"_id\":\"long\",\"text\":\"x x a b c d e f\"}", "{\"_id\":\"short\",\"text\":\"x\"}"),
                List.of("{\"_id\":\"1\",\"text\":\"x\"}", "{\"_id\":\"2\",\"text\":\"x\"}"),
                List.of("1 long 1", "2 short 1"));
        SystemResult tuned = systems(new Experiment(opposed)
                        .analyzers("whitespace")
                        .measures("P.1")
                        .tune(Grid.parse(List.of("b=0,1"))))
                .get(1);
        assertEquals(List.of(0.5, 0.5), tuned.tuning().fitted());
        assertEquals(0, tuned.evaluation().overall("P.1"));
    }

    @Test
    void ofEquallyGoodPointsTheNearestToTheModelWins() throws IOException {
        Experiment flat = new Experiment(Fixtures.random(folder))
                .analyzers("whitespace")
                .models("bm25:k1=0.85,b=0.4")
                .measures("recall.1000")
                .tune(Grid.DEFAULT);
        assertEquals(
                Map.of("k1", "0.8", "b", "0.4"), systems(flat).get(1).tuning().best());
    }

    @Test
    void rangesAreDecimal() {
        assertEquals(
                Map.of("b", List.of("0.1", "0.2", "0.3")),
                Grid.parse(List.of("b=.1:0.30:0.1")).axes());
        assertEquals(100, Grid.DEFAULT.points().size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"k1", "k1=", "k1=2:1:1", "k1=0:1:0", "k1=0:1", "k1=0:999999999:0.000000001", "b=1", "k1=0:5000:1"
            })
    void badGridsAreRefused(String axis) {
        assertThrows(IllegalArgumentException.class, () -> Grid.parse(List.of("b=0,1", axis)));
    }

    @Test
    void anyTextIsAGridThatParsesBackOrIsRefused() {
        Random random = new Random(7);
        int parsed = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder axis = new StringBuilder("k1=");
            random.ints(random.nextInt(9), 0, 11).forEach(i -> axis.append("0129.::,-e ".charAt(i)));
            Grid grid;
            try {
                grid = Grid.parse(List.of(axis.toString()));
            } catch (IllegalArgumentException refused) {
                assertTrue(refused.getMessage().startsWith("illegal grid"), refused.getMessage());
                continue;
            }
            assertEquals(grid.points(), Grid.parse(grid.toText()).points(), axis.toString());
            parsed++;
        }
        assertTrue(parsed > 100);
    }

    private TestCollection sample(String analyzer) throws IOException {
        return analyzer.equals("korean")
                ? TestCollection.of(Path.of(System.getProperty("jeoul.root"), "test-corpora", "korean-sample"))
                : Fixtures.random(folder);
    }

    private static List<SystemResult> systems(Experiment experiment) throws IOException {
        return experiment.run().collections().getFirst().systems();
    }
}
