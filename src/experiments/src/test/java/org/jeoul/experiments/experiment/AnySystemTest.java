package org.jeoul.experiments.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other programs' runs, fusions and ablations as rows of one table. Figures are reciprocal ranks. */
class AnySystemTest {
    @TempDir
    Path folder;

    /** Keywords rank a, c, and the run b, c, d, a. Fused, c has 2/62 and a has 1/61 + 1/64. */
    private Experiment cars() throws IOException {
        TestCollection cars = collection(
                Map.of("a", "car car", "b", "automobile", "c", "car park", "d", "boat"), Map.of("q", "car"), "q c 1");
        return new Experiment(cars)
                .analyzers("whitespace")
                .runs(file("dense.json", "{\"q\": {\"a\": -0.2, \"b\": 0.9, \"c\": 0.8, \"d\": 0.1}}"));
    }

    @Test
    void aRunIsARowThatCanBeFusedAndBeTheBaseline() throws IOException {
        Path out = folder.resolve("out");
        Results results = cars().fuse("whitespace+dense").baseline("dense.json").run(out);
        assertEquals(List.of("dense 0.5", "whitespace bm25 0.5", "rrf(whitespace+dense) 1.0"), rows(results));
        assertEquals(
                List.of("the run dense.json", "words", "words; the run dense.json"),
                systems(results).stream().map(SystemResult::rankedOn).toList());
        assertEquals(
                2.0 / 62,
                Run.read(out.resolve("data.rrf_whitespace+dense_.run"))
                        .ranking("q")
                        .score(0));

        MovedQuery moved = systems(results).getLast().moved().getFirst();
        assertEquals("automobile", moved.baseline().hits().getFirst().snippet().text());
        assertTrue(moved.system().hits().getFirst().explanation().toString().contains("2 = rank under dense"));

        Manifest manifest = Manifest.read(out);
        assertEquals(rows(results), rows(manifest.experiment().run()));
        assertTrue(Files.readString(out.resolve("manifest.json")).contains("\"dense\" : \"the run dense.json\""));
        file("dense.json", "{\"q\": {\"c\": 1}}");
        assertThrows(BadInputException.class, manifest::experiment);
    }

    @Test
    void runsAloneNeedNoCorpus() throws IOException {
        Path out = folder.resolve("out");
        Results results = Experiment.ofJudgements(file("judged.txt", "1 a\n2 b\n"), null)
                .runs(file("old/run.txt", "1 1 1\n1 a 2\n"), file("new/run.txt", "1 a 1\n2 b 1\n"))
                .run(out);
        assertEquals(List.of("old/run 0.25", "new/run 1.0"), rows(results));
        assertEquals(
                "judged: old/run: judged queries that are not in the run score 0: '2'",
                results.warnings().getFirst());
        assertTrue(results.warnings().getLast().contains("the first hit has the query's own id"));
        assertEquals(rows(results), rows(Manifest.read(out).experiment().run()));
    }

    @Test
    void aRunThatIsReadIsNotReplaced() throws IOException {
        Path out = folder.resolve("out");
        cars().run(out);
        Experiment again = cars().runs(out.resolve("data.whitespace_bm25.run"));
        assertTrue(assertThrows(BadInputException.class, () -> again.run(out))
                .getMessage()
                .contains("would be overwritten"));
    }

    @ParameterizedTest
    @CsvSource({
        "whitespace+sparse, no system is named \"sparse\"; choose from whitespace bm25; dense",
        "dense, a fusion needs two systems",
        "bm25+whitespace, a fusion needs two systems",
        "dense+, no system is named \"\""
    })
    void aBadFusionIsRefusedBeforeIndexing(String fusion, String message) throws IOException {
        Experiment experiment = cars().fuse(fusion).progress(step -> {
            throw new AssertionError(step);
        });
        String actual = assertThrows(BadInputException.class, experiment::run).getMessage();
        assertTrue(actual.startsWith(message), actual);
    }

    @Test
    void aNameMayHoldAPlus() {
        SystemNames names = new SystemNames(List.of("korean:stop_tags=E+J bm25", "nori bm25 + vectors", "a+b", "a"));
        assertEquals(List.of(0, 1, 2), names.positions("korean:stop_tags=E+J+nori bm25 + vectors+a+b"));
    }

    /** Document 1 is query 1 itself; 2 only shares its number with query 2; 3 is query 3, but judged relevant. */
    @Test
    void aQueryThatIsADocumentIsLeftOutOfItsOwnRanking() throws IOException {
        TestCollection arguments = collection(
                Map.of("1", "Red  apple.", "x", "red apple pie", "2", "pear", "y", "pear tart", "3", "plum"),
                Map.of("1", "red apple", "2", "pear fruit", "3", "plum"),
                "1 x 1",
                "2 y 1",
                "3 3 1");
        Results results = new Experiment(arguments)
                .analyzers("standard")
                .runs(file("dense.txt", "1 1 1\n1 x 2\n2 2 1\n2 y 2\n3 3 1\n"))
                .measures("recip_rank")
                .models("bm25", "bm25:k3=7")
                .tune(Grid.parse(List.of("k1=1,2")))
                .depth(1)
                .run();
        for (SystemResult system : systems(results)) {
            assertEquals(2.0 / 3, system.evaluation().overall("recip_rank"), system.name());
            if (system.tuning() != null) {
                assertEquals(List.of(2.0 / 3, 2.0 / 3), system.tuning().fitted());
            }
        }
        assertEquals(
                List.of("data: queries that are documents too are left out of their own rankings: '1'"),
                results.warnings());
    }

    @Test
    void oneFileOfQuestionsAndDocumentsServesAsQueriesAndJudgements() throws IOException {
        Path corpus = collection(Map.of("a", "red car", "b", "red red", "c", "boat"), Map.of())
                .corpus();
        Path pairs = file("pairs.csv", "question,doc_id\nwhich is red,a\nwhich is red,c\nany boat,c\n");
        Results results = new Experiment(TestCollection.of(corpus, pairs, pairs))
                .analyzers("whitespace")
                .run();
        assertEquals(List.of("whitespace bm25 0.75"), rows(results));
        assertEquals(0.75, systems(results).getFirst().evaluation().overall("recall.100"));
    }

    /** bm25s lacks the constant k1 + 1 and no more, so on the same terms it ranks as bm25 does. */
    @Test
    void rowsThatRankOnDifferentTermsSaySo() throws IOException {
        Results results = new Experiment(
                        TestCollection.of(Path.of(System.getProperty("jeoul.root"), "test-corpora/korean-sample")))
                .analyzers("korean", "korean:evidence=false", "korean:evidence=true")
                .models("bm25", "bm25s:k1=1.2")
                .run(folder);
        String both = "morphemes + characters";
        assertEquals(
                List.of(both, "morphemes", "morphemes", "morphemes", both, both),
                systems(results).stream().map(SystemResult::rankedOn).toList());
        assertEquals(1, results.warnings().size());
        assertTrue(results.warnings().getFirst().contains("under korean only bm25 ranks on characters"));

        Run plain = Run.read(folder.resolve("korean-sample.korean_evidence=false_bm25.run"));
        Run peer = Run.read(folder.resolve("korean-sample.korean_bm25s_k1=1.2.run"));
        Run withEvidence = Run.read(folder.resolve("korean-sample.korean_bm25.run"));
        Run peerWithEvidence = Run.read(folder.resolve("korean-sample.korean_evidence=true_bm25s_k1=1.2.run"));
        for (String query : plain.queries()) {
            double score = plain.ranking(query).score(0);
            assertEquals(score, 2.2 * peer.ranking(query).score(0), 1e-4);
            assertEquals(
                    withEvidence.ranking(query).score(0),
                    2.2 * peerWithEvidence.ranking(query).score(0),
                    1e-3);
        }
    }

    /** "car" is 3 of the 7 tokens, which Lucene smooths to 4/8. Document a has it twice in two tokens. */
    @Test
    void queryLikelihoodIsLucenes() throws IOException {
        Path out = folder.resolve("out");
        new Experiment(collection(
                        Map.of("a", "car car", "b", "car park by boat", "c", "boat"), Map.of("q", "car"), "q a 1"))
                .analyzers("whitespace")
                .models("lucene-qld:mu=10", "lucene-qljm:lambda=0.2")
                .run(out);
        Ranking dirichlet =
                Run.read(out.resolve("data.whitespace_lucene-qld_mu=10.run")).ranking("q");
        assertEquals(Math.log((2 + 10 * 0.5) / (2 + 10) / 0.5), dirichlet.score(0), 1e-6);
        Ranking mercer = Run.read(out.resolve("data.whitespace_lucene-qljm_lambda=0.2.run"))
                .ranking("q");
        assertEquals(Math.log(1 + 0.8 * 2 / 2 / (0.2 * 0.5)), mercer.score(0), 1e-6);
        assertEquals(Math.log(1 + 0.8 * 1 / 4 / (0.2 * 0.5)), mercer.score(1), 1e-6);
    }

    /** Tokenizer one keeps the name whole, and so tells the documents apart; under two they tie, and b wins by its id. */
    @Test
    void theUsersOwnTokensAreRowsBesideAnAnalyzer() throws IOException {
        TestCollection tokenized = Fixtures.write(
                folder,
                List.of(
                        "{\"_id\":\"a\",\"text\":\"x\",\"one\":[\"해리 포터\"],\"two\":[\"해리\",\"포터\"]}",
                        "{\"_id\":\"b\",\"text\":\"x\",\"one\":[\"포터\",\"해리\"],\"two\":[\"포터\",\"해리\"]}"),
                List.of("{\"_id\":\"q\",\"text\":\"y\",\"one\":[\"해리 포터\"],\"two\":[\"해리\",\"포터\"]}"),
                List.of("q a 1"));
        assertEquals(
                List.of("tokens:column=one bm25 1.0", "whitespace bm25 0.0", "tokens:column=two bm25 0.5"),
                rows(new Experiment(tokenized)
                        .analyzers("tokens:column=one", "whitespace", "tokens:column=two")
                        .run()));
        assertThrows(
                BadInputException.class, new Experiment(tokenized).analyzers("whitespace", "tokens:column=three")::run);
    }

    private TestCollection collection(Map<String, String> documents, Map<String, String> queries, String... judgements)
            throws IOException {
        return Fixtures.write(folder.resolve("data"), records(documents), records(queries), List.of(judgements));
    }

    private static List<String> records(Map<String, String> texts) {
        return texts.keySet().stream()
                .sorted()
                .map(id -> "{\"_id\":\"" + id + "\",\"text\":\"" + texts.get(id) + "\"}")
                .toList();
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static List<SystemResult> systems(Results results) {
        return results.collections().getFirst().systems();
    }

    private static List<String> rows(Results results) {
        return systems(results).stream()
                .map(system -> system.name() + " " + system.evaluation().overall("recip_rank"))
                .toList();
    }
}
