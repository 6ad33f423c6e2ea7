package org.jeoul.experiments.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.eval.Evaluation;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Encodings;
import org.jeoul.search.WeightedField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
    private static final List<String> EMBEDDED = List.of(
            "{\"_id\":\"a\",\"text\":\"car car\",\"vector\":[0,1]}",
            "{\"_id\":\"b\",\"text\":\"automobile\",\"vector\":[1,0]}",
            "{\"_id\":\"c\",\"text\":\"car park\",\"vector\":[1,0.5]}",
            "{\"_id\":\"d\",\"text\":\"boat\",\"vector\":[1,1]}");

    @TempDir
    Path folder;

    @Test
    void indexesOncePerAnalyzerAndWritesRunsThatGiveTheSameFigures() throws IOException {
        List<String> steps = new ArrayList<>();
        Path out = folder.resolve("out");
        Results results = new Experiment(Fixtures.random(folder.resolve("data")))
                .analyzers("whitespace", "standard")
                .models("bm25", "sklearn")
                .progress(steps::add)
                .run(out);
        List<SystemResult> systems = results.collections().getFirst().systems();
        assertEquals(
                List.of("whitespace bm25", "whitespace sklearn", "standard bm25", "standard sklearn"),
                systems.stream().map(SystemResult::name).toList());
        assertEquals(2, steps.stream().filter(step -> step.contains("indexing")).count());

        for (SystemResult system : systems) {
            Run run = Run.read(out.resolve("data." + system.name().replace(' ', '_') + ".run"));
            Evaluation again =
                    Evaluator.of().overAllJudgedQueries().evaluate(Judgements.read(out.resolve("data.qrels")), run);
            for (Measure measure : results.measures()) {
                assertEquals(again.overall(measure), system.evaluation().overall(measure));
            }
        }
    }

    @Test
    void aManifestGivesTheSameFiguresFromAnotherPlaceAndNoticesChanges() throws IOException {
        new Experiment(Fixtures.random(folder.resolve("here/data")))
                .analyzers("whitespace")
                .models("bm25:k1=2", "tfidf")
                .fields(WeightedField.parseList("title^3,text"))
                .level(2)
                .depth(7)
                .tune(Grid.parse(List.of("b=0:1:0.5")))
                .readOptions(ReadOptions.DEFAULT.withEncoding(Encodings.forName("cp949")))
                .run(folder.resolve("here/out"));
        Path file = Files.move(folder.resolve("here"), folder.resolve("there")).resolve("out/manifest.json");

        Manifest manifest = Manifest.read(file);
        assertEquals(List.of(), manifest.differences(manifest.experiment().run()));
        assertTrue(manifest.differences(manifest.experiment().depth(1).run())
                .getFirst()
                .contains(" was "));
        Files.writeString(folder.resolve("there/data/qrels/test.tsv"), "q0 d1 1\n", StandardOpenOption.APPEND);
        assertRefused("test.tsv: has changed", manifest::experiment);
    }

    @Test
    void aManifestOfTheFirstReleaseStillRuns() throws IOException {
        Path out = folder.resolve("out");
        new Experiment(Fixtures.random(folder.resolve("data")))
                .analyzers("whitespace")
                .run(out);
        ObjectNode old = (ObjectNode) new ObjectMapper().readTree(Files.readString(out.resolve("manifest.json")));
        old.remove(List.of("runs", "fusions", "baseline", "test", "rankedOn"));
        old.withObjectProperty("reading")
                .retain("encoding", "idColumn", "titleColumn", "textColumns", "unit", "topicFields");
        Manifest manifest = Manifest.read(Files.writeString(out.resolve("manifest.json"), old.toString()));
        assertEquals(List.of(), manifest.differences(manifest.experiment().run()));
    }

    @Test
    void aFailureLeavesEarlierOutputAndOthersFilesAlone() throws IOException {
        TestCollection good = Fixtures.random(folder.resolve("data"));
        TestCollection bad = Fixtures.write(
                folder.resolve("bad"), List.of("{\"_id\":"), List.of("{\"text\":\"x\"}"), List.of("1 a 1"));
        Path out = folder.resolve("out");
        for (String model : List.of("bm25", "tfidf", "bm25")) {
            new Experiment(good).analyzers("whitespace").models(model).run(out);
        }
        Files.writeString(out.resolve("data.standard_bm25.run"), "mine");
        Map<Path, String> before = contents(out);

        assertRefused(
                "corpus.jsonl:",
                () -> new Experiment(good, bad).analyzers("whitespace").depth(1).run(out));
        assertRefused(
                "would be overwritten",
                () -> new Experiment(good).analyzers("standard").run(out));
        assertEquals(before, contents(out));

        Files.writeString(out.resolve("manifest.json"), "{\"name\": \"a web app\"}");
        assertRefused("is not an experiment's manifest", () -> new Experiment(good).run(out));
    }

    @Test
    void vectorsAreFusedWithKeywords() throws IOException {
        // Keywords rank a, c; vectors b, c, d, a. Fused, c has 2/62 and a has 1/61 + 1/64.
        List<SystemResult> systems =
                embedded("[1,0]", "q c 1").run().collections().getFirst().systems();
        assertEquals(
                List.of("whitespace bm25 0.5", "whitespace bm25 + vectors 1.0", "vectors 0.5"),
                systems.stream()
                        .map(system -> system.name() + " " + system.evaluation().overall("recip_rank"))
                        .toList());
        assertRefused(
                "query \"q\": the query's vector has 3 dimensions, but the documents' have 2",
                () -> embedded("[1,0,0]", "q c 1").run());
    }

    @Test
    void idsThatDoNotLineUpAreReported() throws IOException {
        assertRefused(
                "no judged document is in the corpus",
                () -> embedded("[1,0]", "q C 1").run());
        assertRefused(
                "no query of the query file is judged",
                () -> embedded("[1,0]", "Q c 1").run());
        assertEquals(
                List.of(
                        "data: judged queries that are not in the query file are left out: 'r'",
                        "data: judged documents that are not in the corpus count as missed: 'z'"),
                embedded("[1,0]", "q c 1", "q z 1", "r a 1").run().warnings());
    }

    @Test
    void probabilitiesAreCloseToTheShareRelevant() throws IOException {
        TestCollection sample =
                TestCollection.of(Path.of(System.getProperty("jeoul.root"), "test-corpora/korean-sample"));
        SystemResult.Calibrated calibrated = new Experiment(sample)
                .analyzers("nori")
                .calibrate(true)
                .run()
                .collections()
                .getFirst()
                .systems()
                .getFirst()
                .calibration();
        assertTrue(
                calibrated.fitted().error().expected() < 0.1,
                () -> "" + calibrated.fitted().error().expected());
    }

    private Experiment embedded(String vector, String... judgements) throws IOException {
        List<String> query = List.of("{\"_id\":\"q\",\"text\":\"car\",\"vector\":" + vector + "}");
        return new Experiment(Fixtures.write(folder.resolve("data"), EMBEDDED, query, List.of(judgements)))
                .analyzers("whitespace");
    }

    private static Map<Path, String> contents(Path out) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(out)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.readString(file));
            }
        }
        return contents;
    }

    private static void assertRefused(String cause, Executable action) {
        String message = assertThrows(BadInputException.class, action).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
