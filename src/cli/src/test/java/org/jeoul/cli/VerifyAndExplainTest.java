package org.jeoul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyAndExplainTest {
    private static final Path RESPONSES = Cli.CORPORA.resolve("engine-responses");

    @TempDir
    Path folder;

    private static void assertPrints(Cli run, int status, String... parts) {
        assertEquals(status, run.status(), run.toString());
        for (String part : parts) {
            assertTrue(run.out().contains(part), part + " in " + run);
        }
    }

    private Cli explain(Object... args) throws IOException {
        Path corpus = Files.writeString(folder.resolve("fruit.jsonl"), """
                {"_id": "d1", "text": "사과가 맛있다. 사과가 빨갛다."}
                {"_id": "d2", "text": "사과는 과일이다."}
                {"_id": "d3", "text": "바나나는 길다."}
                """);
        return Cli.run(
                Stream.concat(Stream.of("explain", corpus), Stream.of(args)).toArray());
    }

    @Test
    void knownMisprintsPassAndOthersFail() throws IOException {
        Path example = Cli.CORPORA.resolve("worked-examples/a-five-words.yaml");
        assertPrints(
                Cli.run("verify", example, RESPONSES),
                0,
                "Cause: idf = log(N / n) (plain), not log(N / (1 + n)) (df-plus-one)",
                "14 figures: 9 confirmed, 5 known misprints, 0 failed.",
                "lucene-bm25, which lacks the factor k1 + 1; with it the score is 0.710357",
                "10 explanations: 10 confirmed, 0 failed.");
        Path unmarked = Files.writeString(
                folder.resolve("unmarked.yaml"), Files.readString(example).replace("0.3522 (misprint)", "0.3522"));
        assertPrints(
                Cli.run("verify", unmarked),
                1,
                "the value of document d2, not d1",
                "unmarked.yaml:20: weight of elephant");
    }

    @Test
    void aTreeThatDoesNotAddUpFails() throws IOException {
        String response = Files.readString(RESPONSES.resolve("opensearch-ours-explain.json"));
        Path changed = Files.writeString(folder.resolve("changed.json"), response.replaceFirst("0\\.75", "0.5"));
        assertPrints(Cli.run("verify", changed), 1, "<- its children give", "1 failed");
        assertEquals(2, Cli.run("verify", folder.resolve("missing.json")).status());
    }

    @Test
    void explainsInARowForEachTermOrAsATree() throws IOException {
        Object[] query = {"사과가 맛있다. 사과가", "--doc", "d1", "--analyzer", "whitespace", "--model", "tfidf"};
        // log10(3/1) = 0.477121, and the document has four tokens.
        assertEquals(
                List.of(
                        "term count idf tf weight boost score",
                        "사과가 2 0.477121 0.500000 0.238561 2.000000 0.477121",
                        "맛있다. 1 0.477121 0.250000 0.119280 1.000000 0.119280"),
                explain(query)
                        .out()
                        .lines()
                        .skip(1)
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .toList());
        assertPrints(explain(query), 0, "Document d1 scores 0.596401", "follows from its children");
        assertPrints(explain("사과", "--doc", "d1", "--tree"), 0, "= idf, computed as ln(1 + (N - n + 0.5)");
    }

    @Test
    void saysThatABoostOfElevenMayHoldElasticsearchsFactor() throws IOException {
        String response = Files.readString(RESPONSES.resolve("elasticsearch8-stock-explain.json"));
        for (String value : List.of("0.7103572", "0.43495554", "0.27540165", "2.2")) {
            response = response.replace(": " + value + ",", ": " + 5 * Float.parseFloat(value) + ",");
        }
        Cli run = Cli.run("verify", Files.writeString(folder.resolve("boosted.json"), response));
        assertPrints(run, 0, "lucene-bm25 or elasticsearch-bm25", "cannot tell whether the boost 11", "1 confirmed");
        assertFalse(run.out().contains("lacks"), run.out());
    }

    @Test
    void aHitOfSearchFailsIfItsExplanationIsNotItsScore() throws IOException {
        Path hits = Files.writeString(folder.resolve("hits.json"), """
                {"hits": [{"rank": 1, "id": "a", "score": 0.03, "metadata": {"value": 7, "description": "a price"},
                  "explanation": {"value": 1.5, "description": "score", "details": []}}]}
                """);
        assertPrints(Cli.run("verify", hits), 1, "score is 0.03, but its explanation's is 1.5", "1 explanation: 0");
    }

    @Test
    void explainsAModelThatHasNoIdf() throws IOException {
        // ln(1 + (0.9 * 2/4) / (0.1 * 3/9)), where Lucene adds 1 to the term's count and to the collection's length
        Cli run = explain(
                "사과가", "--doc", "d1", "--analyzer", "whitespace", "--model", "lucene-qljm", "--expect", "2.674");
        assertPrints(run, 0, "term    count     score", "사과가      2  2.674149", "As expected");
        assertPrints(
                explain("사과", "--doc", "d1", "--model", "lucene-qld", "--expect", "9.9"), 1, "could not be checked");
        assertPrints(
                explain("사과", "--doc", "d1", "--analyzer", "nori", "--against", "lucene-qld"),
                0,
                "not made of a tf and an idf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lucene-qld", "bm25:b_long=1", "bm25:rm3=true"})
    void anExampleRefusesAModelThatIsNoFixedFormula(String model) {
        String example = "documents: [a]\nmodel: " + model + "\nfigures: [{N: 1}]";
        Cli run = piped(example.getBytes(UTF_8), "verify");
        assertEquals(2, run.status());
        assertTrue(run.err().contains(":2: a worked example"), run.err());
    }

    @Test
    void readsStandardInput() throws IOException {
        Path response = RESPONSES.resolve("opensearch-stock-explain.json");
        Path example = Cli.CORPORA.resolve("worked-examples/a-five-words.yaml");
        assertPrints(piped(Files.readAllBytes(response), "verify"), 0, "1 explanation: 1 confirmed");
        assertPrints(piped(Files.readAllBytes(example), "verify", "-"), 0, "14 figures: 9 confirmed");
        assertTrue(piped(new byte[0], "verify").err().contains("is empty"));
    }

    private static Cli piped(byte[] input, Object... args) {
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(input));
        try {
            return Cli.run(args);
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void findsTheFormulaThatGivesANumberUnderTheDefaults() throws IOException {
        assertPrints(
                explain("사과", "--doc", "d1", "--expect", "0.088"),
                1,
                "Cause: the formula of the model tfidf",
                "0.5 * 0.176091 = 0.088046");
        assertPrints(explain("사과", "--doc", "d1", "--model", "tfidf", "--expect", "0.088"), 0, "As expected");
        assertPrints(
                explain("사과가", "--doc", "d1", "--model", "sklearn", "--expect", "0.816497"),
                1,
                "the tokens of the sklearn analyzer");
        assertPrints(
                explain("사과", "--doc", "d3", "--model", "tfidf", "--expect", "0.08805"),
                1,
                "the value of document d1, not d3");
    }

    @Test
    void comparesWithAnotherModelOrAnEngine() throws IOException {
        assertPrints(
                explain("사과", "--doc", "d1", "--analyzer", "nori", "--against", "lucene-bm25"),
                0,
                "the factor k1 + 1 is missing");
        Path corpus = Files.writeString(folder.resolve("apples.jsonl"), """
                {"_id": "0", "text": "apple apple dog%s"}
                {"_id": "1", "text": "apple dog cat"}
                {"_id": "2", "text": "cat"}
                {"_id": "3", "text": "cat"}
                """.replace("%s", " leaf".repeat(58)));
        assertPrints(
                Cli.run(
                        "explain",
                        corpus,
                        "apple dog",
                        "--doc",
                        "0",
                        "--analyzer",
                        "standard",
                        "--against",
                        RESPONSES.resolve("elasticsearch8-stock-explain.json")),
                0,
                "- N = 3, not 4",
                "- L = 60 (Lucene's rounded length), not 61");
    }

    @Test
    void showsBothAnalysesOfADocumentThatDoesNotMatch() throws IOException {
        assertPrints(
                explain("사과", "--doc", "d1", "--analyzer", "standard"),
                0,
                "does not match: it shares no term",
                "document  사과가 | 맛있다 | 사과가 | 빨갛다",
                "no, but 사과가");
        assertEquals(2, explain("사과", "--doc", "d1", "--against", "bm26").status());
        assertEquals(2, explain("사과", "--doc", "d9").status());
        assertEquals(2, explain("사과", "--doc", "d1", "--expect", "0,088").status());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rrf", "minmax", "zscore"})
    void aHybridHitsExplanationIsItsScore(String fusion) throws IOException {
        Path corpus = Files.writeString(folder.resolve("vectors.jsonl"), """
                {"_id": "a", "text": "출산 휴가 기간", "vector": [0, 1], "team": "hr"}
                {"_id": "b", "text": "휴가 신청", "vector": [1, 1], "team": "hr"}
                {"_id": "c", "text": "연차", "vector": [1, 0], "team": "hr"}
                {"_id": "d", "text": "휴가", "vector": [1, 0], "team": "it"}
                """);
        List<Object> search = List.of(
                "search", corpus, "출산 휴가", "--vector", "[1,0]", "--filter", "team=hr", "--fusion", fusion, "--explain");
        Cli json = Cli.run(
                Stream.concat(search.stream(), Stream.of("--format", "json")).toArray());
        assertPrints(piped(json.out().getBytes(UTF_8), "verify"), 0, "3 explanations: 3 confirmed, 0 failed");
        assertPrints(
                Cli.run(search.toArray()),
                0,
                "= keywords + vector",
                fusion.equals("rrf")
                        ? "vector = 0.015873 = w / (k + rank), where w = 1, k = 60, rank = 3"
                        : "= w * (score - min) / spread, where");
    }

    @Test
    void aCalibratedHitsExplanationIsItsProbability() {
        Path sample = Cli.CORPORA.resolve("korean-sample");
        Cli json = Cli.run("search", sample, "보증금", "--fit-queries", sample, "-k", 2, "--explain", "--format", "json");
        assertPrints(json, 0, "probability");
        assertPrints(piped(json.out().getBytes(UTF_8), "verify"), 0, "2 explanations: 2 confirmed, 0 failed");
    }

    @Test
    void searchExplainsThreeWordsOnAScreen() {
        Path sample = Cli.CORPORA.resolve("korean-sample");
        Cli rows = Cli.run("search", sample, "전세 보증금 반환", "--explain");
        assertPrints(rows, 0, "1. lease-1 scores", "weight");
        assertTrue(rows.out().lines().count() < 40, rows.out());
        assertPrints(Cli.run("search", sample, "전세 보증금 반환", "--tree"), 0, "= idf, computed as");
    }

    @Test
    void verifiesWhatSearchExplains() throws IOException {
        Cli search = Cli.run(
                "search",
                Cli.CORPORA.resolve("korean-sample"),
                "전세 보증금",
                "--explain",
                "--format",
                "json",
                "-k",
                2,
                "--fields",
                "title^2,text");
        assertPrints(
                Cli.run("verify", Files.writeString(folder.resolve("hits.json"), search.out())),
                0,
                "2 explanations: 2 confirmed");
    }
}
