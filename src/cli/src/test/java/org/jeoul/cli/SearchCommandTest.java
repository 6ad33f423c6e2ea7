package org.jeoul.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.search.IndexSearcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCommandTest {
    private static final Path SAMPLE = Cli.CORPORA.resolve("korean-sample");

    @TempDir
    Path folder;

    @Test
    void printsAnAlignedTableWithTheMatchesMarked() throws IOException {
        Path corpus = write("a.csv", "id,text\n가나,사과 배 사과\nabcde,배 감\n3,감\n");
        // By the formula, with N = 3 and a mean length of 2: 0.980829 * 4.4 / 3.65 + 0.470004 * 2.2 / 2.65.
        assertEquals(new Cli(0, """
                        rank   score  id     snippet
                           1  1.5726  가나   [사과] [배] [사과]
                           2  0.4700  abcde  [배] 감
                        """, ""), Cli.run("search", corpus, "사과 배", "--analyzer", "whitespace"));
    }

    @Test
    void findsTheJudgedPassageFirstForMostSampleQueries() throws IOException {
        List<String> best = Files.readAllLines(SAMPLE.resolve("qrels/test.tsv"));
        Cli run = Cli.run("search", SAMPLE, "--queries", SAMPLE, "-k", 1, "--format", "trec");
        long right = run.out()
                .lines()
                .map(line -> line.split(" "))
                .filter(hit -> best.contains(hit[0] + "\t" + hit[2] + "\t2"))
                .count();
        assertTrue(right >= 23, run.out());
    }

    @Test
    void characterEvidenceBelongsToBm25() {
        assertTrue(Cli.run("search", SAMPLE, "전세 보증금", "--explain").out().contains("contents.bigrams:"));
        for (String model : List.of("tfidf", "sklearn", "lucene-bm25")) {
            String out = Cli.run("search", SAMPLE, "전세 보증금", "--explain", "--model", model)
                    .out();
            assertTrue(out.contains("lease-1") && !out.contains("bigrams") && !out.contains("syllables"), out);
        }
    }

    @Test
    void jsonGivesTheExplanationAndTheEvidenceThatMatched() throws IOException {
        JsonNode hit = hits("search", SAMPLE, "ORA-00942", "--explain").get(0);
        assertEquals("tech-1", hit.get("id").asText());
        assertEquals(hit.get("score"), hit.at("/explanation/value"));
        Set<String> matched = new HashSet<>();
        for (JsonNode match : hit.get("matches")) {
            String text = hit.get("snippet")
                    .asText()
                    .substring(match.get("start").asInt(), match.get("end").asInt());
            matched.add(match.get("evidence").asText() + " " + text);
        }
        assertTrue(matched.containsAll(List.of("morphemes ORA", "bigrams ORA-00942")), matched.toString());
    }

    @Test
    void aQueryIsNeverSyntaxHoweverLong() throws IOException {
        Path corpus = write("a.tsv", "1\t-a\n2\t@b title:(c*\n3\tw9999\n");
        assertEquals(List.of("1"), ids("search", corpus, "--analyzer", "whitespace", "--", "-a"));
        assertEquals(List.of("2"), ids("search", corpus, "@b AND title:(c*", "--analyzer", "whitespace"));
        String pasted = IntStream.range(0, 10_000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        assertEquals("3", ids("search", corpus, pasted).getFirst());
        assertEquals(List.of("3"), ids("search", corpus, pasted, "--model", "lucene-bm25", "--analyzer", "standard"));
        assertEquals(1024, IndexSearcher.getMaxClauseCount());
        assertEquals(List.of(), ids("search", corpus, " "));
        assertRefused("the limit is 1000000", "search", corpus, "a".repeat(1_000_001));
    }

    @Test
    void fieldWeightsAreChosenAtSearchTime() throws IOException {
        Path corpus = write("a.csv", "id,title,text\nin-text,x y,apple apple\nin-title,apple y,x x\n");
        Path index = folder.resolve("index");
        Cli.run("index", corpus, "--to", index, "--analyzer", "standard");
        assertEquals(List.of("in-text", "in-title"), ids("search", index, "apple"));
        assertEquals(List.of("in-title", "in-text"), ids("search", index, "apple", "--fields", "title^3,text"));
        assertEquals(List.of("in-text"), ids("search", index, "apple", "--fields", "text"));
        assertRefused("unknown field \"body\"", "search", index, "apple", "--fields", "body");
        assertRefused("built with the standard analyzer, not nori", "search", index, "apple", "--analyzer", "nori");
    }

    @Test
    void vectorsAreFusedWithKeywords() throws IOException {
        Path corpus = write("a.jsonl", """
                {"_id": "word", "text": "apple", "vector": [0, 1]}
                {"_id": "near", "text": "pear", "vector": [1, 0]}
                """);
        JsonNode hits = hits("search", corpus, "apple", "--vector", "[1, 0.1]");
        assertEquals(1.0 / 61 + 1.0 / 62, hits.get(0).get("score").asDouble(), 1e-8);
        assertEquals(1.0 / 61, hits.get(1).get("score").asDouble(), 1e-8);
        Path queries = write("q.jsonl", "{\"text\": \"apple\", \"vector\": [1, 0]}");
        assertEquals(List.of("word", "near"), ids("search", corpus, "--queries", queries));
        assertEquals(List.of("word"), ids("search", corpus, "--queries", queries, "--keywords-only"));
        assertRefused("has 3 dimensions", "search", corpus, "apple", "--vector", "[1, 2, 3]");
    }

    @Test
    void feedbackFindsADocumentWithoutTheQuerysWords() throws IOException {
        Path corpus = write("a.tsv", "1\tapple cider\n2\tcider press\n3\tstone wall\n");
        assertEquals(List.of("1"), ids("search", corpus, "apple"));
        assertEquals(List.of("1", "2"), ids("search", corpus, "apple", "--model", "bm25:rm3=true"));
    }

    @Test
    void calibrationGivesProbabilitiesInTheSameOrder() throws IOException {
        JsonNode hits = hits("search", SAMPLE, "대출 금리", "--fit-queries", SAMPLE, "-k", 3);
        assertEquals(ids("search", SAMPLE, "대출 금리", "-k", 3), hits.findValuesAsText("id"));
        hits.forEach(hit ->
                assertTrue(hit.get("score").asDouble() > 0 && hit.get("score").asDouble() < 1));
    }

    @Test
    void aDocumentCannotSendCodesToTheTerminal() throws IOException {
        Path corpus = write("a.jsonl", "{\"_id\": \"a\\u001b[2J\", \"text\": \"apple \\u001b[31m red\\nline\"}");
        String out = Cli.run("search", corpus, "apple", "--explain").out();
        assertTrue(out.contains("red line") && !out.contains("\u001b"), out);
    }

    @Test
    void aFilterBindsKeywordsAndVectorsAndWarnsOfAnUnknownKey() throws IOException {
        Path corpus = write("a.csv", """
                id,text,team,vector
                a,apple,hr,"[0, 1]"
                b,apple,sales,"[1, 0]"
                c,pear,hr,"[1, 0]"
                """);
        assertEquals(List.of("a"), ids("search", corpus, "apple", "--filter", "team=hr"));
        assertEquals(List.of("a", "c"), ids("search", corpus, "apple", "--filter", "team=hr", "--vector", "[1, 0]"));
        assertEquals(
                new Cli(0, "no document matches\n", "jeoul: warning: no document has the key \"Team\"\n"),
                Cli.run("search", corpus, "apple", "--filter", "Team=hr"));
        assertRefused("key=value", "search", corpus, "apple", "--filter", "team");
    }

    @Test
    void badArgumentsGetOneLine() {
        assertRefused("no such file or folder", "search", folder.resolve("absent"), "a");
        assertRefused("give either a QUERY", "search", SAMPLE);
        assertRefused("-k must be at least 1", "search", SAMPLE, "a", "-k", 0);
        assertRefused("bm25", "search", SAMPLE, "a", "--model", "bm26");
        assertRefused("choose from korean, nori", "search", SAMPLE, "a", "--analyzer", "mecab");
        assertRefused("unknown encoding", "search", SAMPLE, "a", "--encoding", "hangul");
        assertRefused("in quotes", "search", SAMPLE, "two", "words");
        assertRefused("did you mean search", "serach");
    }

    @Test
    void aFailureToPrintIsReported() {
        Writer full = new Writer() {
            @Override
            public void write(char[] chars, int offset, int length) throws IOException {
                throw new IOException("No space left on device");
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        StringWriter err = new StringWriter();
        assertEquals(2, Jeoul.run(full, err, "search", SAMPLE.toString(), "전세"));
        assertEquals("jeoul: No space left on device", err.toString().strip());
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    private static JsonNode hits(Object... args) throws IOException {
        List<Object> all = new ArrayList<>(List.of(args));
        all.add(1, "--format=json");
        Cli run = Cli.run(all.toArray());
        assertEquals(0, run.status(), run.err());
        return new ObjectMapper().readTree(run.out()).get("hits");
    }

    private static List<String> ids(Object... args) throws IOException {
        return hits(args).findValuesAsText("id");
    }

    static void assertRefused(String cause, Object... args) {
        Cli run = Cli.run(args);
        assertEquals(2, run.status(), run.err());
        assertEquals("", run.out());
        assertEquals(1, run.err().lines().count(), run.err());
        assertTrue(run.err().startsWith("jeoul: ") && run.err().contains(cause), run.err());
    }
}
