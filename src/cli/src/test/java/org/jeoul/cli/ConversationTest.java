package org.jeoul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.io.TextFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code search --queries -}. */
class ConversationTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private Path index() {
        return folder.resolve("index");
    }

    private void add(String records) throws IOException {
        Path file = Files.writeString(folder.resolve("batch.jsonl"), records);
        assertEquals(
                0,
                Cli.run("index", file, "--to", index(), "--analyzer", "whitespace")
                        .status());
    }

    @BeforeEach
    void addDocuments() throws IOException {
        add("""
                {"id": "a", "text": "사과 배", "team": "hr", "item": {"tags": ["x", 2.5]}, "vector": [0, 1]}
                {"id": "b", "text": "사과 감 귤", "team": "sales", "vector": [1, 0]}
                {"id": "c", "text": "포도", "team": "hr", "vector": [1, 0]}
                """);
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // an answer that is held back never comes
    void answersEachLineBeforeTheNextFromTheLatestCommit() throws Exception {
        Process process = Cli.process("-Xmx128m", "search", index(), "--queries", "-", "--format", "json")
                .start();
        try (BufferedReader answers = process.inputReader(UTF_8)) {
            assertEquals(List.of("a", "b"), ids(ask(process, "사과")));
            add("{\"id\": \"d\", \"text\": \"사과\"}");
            assertEquals(List.of("d", "a", "b"), ids(ask(process, "사과")));
            Cli.run("delete", index(), "a");
            assertEquals(List.of("d", "b"), ids(ask(process, "사과")));
            Cli.run("reindex", index(), "--analyzer", "cjk");
            assertEquals(List.of("d", "b"), ids(ask(process, "사과나무")));

            IOUtils.rm(index());
            assertTrue(ask(process, "사과").get("error").asText().contains("no such file or folder"));
            for (String id : List.of("first", "second")) {
                // Both have the same file names, generation and version.
                IOUtils.rm(index());
                add("{\"id\": \"" + id + "\", \"text\": \"사과\"}");
                assertEquals(List.of(id), ids(ask(process, "사과")));
            }
            process.getOutputStream().close();
            assertNull(answers.readLine());
            assertEquals(0, process.waitFor());
        } finally {
            process.destroyForcibly();
        }
    }

    private static JsonNode ask(Process process, String line) throws IOException {
        OutputStream questions = process.getOutputStream();
        questions.write((line + "\n").getBytes(UTF_8));
        questions.flush();
        return JSON.readTree(process.inputReader(UTF_8).readLine());
    }

    @Test
    void aHitHasItsWholeTextAndMetadata() throws IOException {
        String text = "긴 글\n" + "낱말 ".repeat(500) + "끝";
        add(JSON.createObjectNode().put("id", "long").put("text", text).toString());
        List<JsonNode> answers = answers("배\n끝\n");
        assertEquals(
                JSON.readTree("{\"team\": \"hr\", \"item\": {\"tags\": [\"x\", 2.5]}}"),
                answers.get(0).at("/hits/0/metadata"));
        assertEquals(text, answers.get(1).at("/hits/0/text").asText());
        assertEquals(JSON.createObjectNode(), answers.get(1).at("/hits/0/metadata"));
    }

    @Test
    void aLineMayGiveItsIdVectorFilterAndNumberOfHits() throws IOException {
        String lines = """
                {"id": "q", "text": "사과", "k": 1}
                {"text": "사과", "filter": {"team": "sales"}}
                {"text": "사과", "filter": ["team=sales", "team=hr"]}
                {"text": "사과", "vector": [1, 0], "filter": "team=hr"}
                """;
        List<JsonNode> answers = answers(lines);
        assertEquals(
                List.of("q", "2", "3", "4"),
                answers.stream().map(answer -> answer.get("query_id").asText()).toList());
        assertEquals(
                List.of(List.of("a"), List.of("b"), List.of("a", "b"), List.of("a", "c")),
                answers.stream().map(ConversationTest::ids).toList());
        Path file = Files.writeString(folder.resolve("queries.jsonl"), lines);
        assertEquals(answers, parse(Cli.run("search", index(), "--queries", file, "--format", "json")));
    }

    @Test
    void aLineCannotWidenTheCommandsFilter() throws IOException {
        List<JsonNode> answers =
                answers("사과\n{\"text\": \"사과\", \"filter\": {\"team\": \"sales\"}}\n", "--filter", "team=hr");
        assertEquals(
                List.of(List.of("a"), List.of()),
                answers.stream().map(ConversationTest::ids).toList());
    }

    @Test
    void aBadLineGetsAnErrorAndTheNextAnAnswer() throws IOException {
        List<List<String>> cases = List.of(
                List.of("{\"text\": \"사과\"", "standard input:1: not valid JSON"),
                List.of("{\"text\": \"사과\", \"k\": 0}", "k must be a whole number"),
                List.of("{\"text\": \"사과\", \"k\": 1.5}", "k must be a whole number"),
                List.of("{\"text\": \"사과\", \"filter\": 3}", "key=value"),
                List.of("{\"text\": \"사과\", \"filter\": {\"team\": null}}", "needs a text"),
                List.of("{\"text\": \"사과\", \"filters\": {\"team\": \"hr\"}}", "not \"filters\""),
                List.of("{\"text\": \"사과\", \"vector\": [1]}", "has 1 dimensions"),
                List.of("{\"text\": \"사과\", \"vector\": [0, 0]}", "all zeros"),
                List.of("{\"k\": 3}", "standard input:1: "),
                List.of("{\"text\": " + "[".repeat(5000), "standard input:1: "),
                List.of("a".repeat(ModelSearcher.MAX_QUERY_LENGTH + 1), "the limit is"),
                List.of("a".repeat(TextFile.MAX_RECORD_LENGTH + 1), "longer than the limit"));
        for (List<String> bad : cases) {
            List<JsonNode> answers = answers(bad.get(0) + "\n배\n");
            assertEquals(2, answers.size());
            assertTrue(
                    answers.get(0).path("error").asText().contains(bad.get(1)),
                    answers.get(0).toString());
            assertEquals(List.of("a"), ids(answers.get(1)));
        }
    }

    @Test
    void linesMayComeAsWindowsWritesThem() throws IOException {
        assertEquals(answers("배\n\n포도\n"), answers("\uFEFF배\r\n\r\n포도"));
        assertEquals(List.of(), ids(answers("배\n\n포도\n").get(1)));
        byte[] cp949 = "배\nb\n".getBytes(Charset.forName("x-windows-949"));
        List<JsonNode> answers = parse(run(cp949, "--format", "json"));
        assertEquals(
                "standard input:1: the line is not UTF-8 text (use --encoding)",
                answers.get(0).get("error").asText());
        assertEquals("b", answers.get(1).get("query").asText());
        assertEquals(
                List.of("a"),
                ids(parse(run(cp949, "--format", "json", "--encoding", "cp949")).get(0)));
    }

    @Test
    void aTableEndsWithAnEmptyLineAndARunTellsOfErrorsByItsStatus() {
        byte[] lines = "{\n포도\n".getBytes(UTF_8);
        Cli table = run(lines);
        assertTrue(
                table.out().matches("error: standard input:1: .*\n\nquery 2: 포도\nrank.*\n.* c +\\[포도]\n\n"),
                table.out());
        Cli trec = run(lines, "--format", "trec");
        assertEquals(2, trec.status());
        assertTrue(
                trec.out().startsWith("2 Q0 c 1 ") && trec.err().startsWith("jeoul: standard input:1: "), trec.err());
    }

    private List<JsonNode> answers(String lines, String... options) throws IOException {
        List<String> all = new ArrayList<>(List.of("--format", "json"));
        all.addAll(List.of(options));
        return parse(run(lines.getBytes(UTF_8), all.toArray(String[]::new)));
    }

    private Cli run(byte[] lines, String... options) {
        List<Object> args = new ArrayList<>(List.of("search", index(), "--queries", "-"));
        args.addAll(List.of(options));
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream(lines));
        try {
            return Cli.run(args.toArray());
        } finally {
            System.setIn(before);
        }
    }

    private static List<JsonNode> parse(Cli run) throws IOException {
        assertEquals(0, run.status(), run.err());
        List<JsonNode> answers = new ArrayList<>();
        for (String line : run.out().lines().toList()) {
            answers.add(JSON.readTree(line));
        }
        return answers;
    }

    private static List<String> ids(JsonNode answer) {
        assertTrue(answer.has("hits"), answer.toString());
        return answer.get("hits").findValuesAsText("id");
    }
}
