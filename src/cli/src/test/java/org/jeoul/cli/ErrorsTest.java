package org.jeoul.cli;

import static org.jeoul.cli.SearchCommandTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every command does with a fault, and with text that a terminal would obey. */
class ErrorsTest {
    /** Clears the screen, rings, starts a command with one byte, and reverses the text after it. */
    private static final String CODES = "\u001b[2J\u0007\u009b\u202e";

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeCollection() throws IOException {
        String codes = "\\u001b[2J\\u0007\\u009b\\u202e";
        Files.writeString(folder.resolve("corpus.jsonl"), """
                {"_id": "aCODES", "title": "tCODES", "text": "apple pieCODES", "vector": [1, 0], "kCODES": "vCODES"}
                {"_id": "b", "text": "apple pear", "vector": [0, 1]}
                {"_id": "c", "text": "plum pieCODES", "vector": [1, 1]}
                """.replace("CODES", codes));
        Files.writeString(folder.resolve("queries.jsonl"), """
                {"_id": "qCODES", "text": "apple pieCODES"}
                {"_id": "r", "text": "plum"}
                """.replace("CODES", codes));
        Files.createDirectory(folder.resolve("qrels"));
        Files.writeString(folder.resolve("qrels/test.tsv"), "qCODES\taCODES\t1\nr\tc\t1\n".replace("CODES", CODES));
        Files.writeString(
                folder.resolve("run"), "qCODES Q0 aCODES 1 2.0 xCODES\nr Q0 c 1 1.0 xCODES\n".replace("CODES", CODES));
        Files.writeString(folder.resolve("infinite"), "r Q0 c 1 inf x\nr Q0 b 2 1 x\n");
        assertEquals(0, run("index @ --to @/index --analyzer whitespace").status());
    }

    /** {@code @} is the collection's folder. */
    private static Object[] arguments(String command) {
        return Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder.toString()).replace("CODES", CODES))
                .toArray();
    }

    private static Cli run(String command) {
        return Cli.run(arguments(command));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "search @/index --queries @ --explain",
                "search @/index --queries @ --tree",
                "search @/index --queries @ --format json --explain",
                "search @/index --queries @ --format trec",
                "search @/index apple --filter xCODES=y",
                "explain @/index pieCODES --doc aCODES",
                "explain @/index pieCODES --doc aCODES --tree",
                "analyze aCODES --analyzer whitespace",
                "analyze aCODES --analyzer whitespace --format json",
                "keywords @/index",
                "keywords @/index --format json",
                "similar @/index --doc b",
                "similar @/index --doc b --format json",
                "eval @/qrels/test.tsv @/run -q",
                "fuse @/run @/run",
                "experiment @ --analyzer whitespace --run @/run"
            })
    void noCommandPrintsControlCharacters(String command) {
        Cli run = run(command);
        assertEquals(0, run.status(), run.err());
        assertHarmless(run.out() + run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"delete @/index xCODES", "search @/xCODES a", "search @/index a --model xCODES", "xCODES"})
    void norDoesAnError(String command) {
        Cli run = run(command);
        assertEquals(2, run.status());
        assertHarmless(run.err());
    }

    private static void assertHarmless(String output) {
        assertFalse(output.isBlank());
        assertTrue(output.chars().noneMatch(c -> "\u001b\u0007\u009b\u202e".indexOf(c) >= 0), output);
    }

    @Test
    void jsonStillGivesAProgramEveryCharacter() throws IOException {
        JsonNode hit = new ObjectMapper()
                .readTree(run("search @/index tCODES --format json").out())
                .at("/hits/0");
        assertEquals("a" + CODES, hit.get("id").asText());
        assertEquals("v" + CODES, hit.get("metadata").get("k" + CODES).asText());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "search @/index a --fields title^0",
                "search @/index a --fields title,title",
                "search @/index a --fields title:b=0.5,text --model tfidf",
                "search @/index a --min-match none",
                "search @/index a --model bm25:k1=-1",
                "search @/index a --vector [1,0] --weights 1,2,3",
                "search @/index a --vector [1,0] --weights 0,0",
                "search @/index a --vector [1,0] --rrf-k -1",
                "search @/index a --vector [1e39,0]",
                "search @ a --analyzer sklearn:ngram_range=3-1",
                "search @ a --stop-tags NOUN",
                "search @/index a --split nothing",
                "index @ --to @/other --threads 0",
                "explain @/index apple --doc b --against nothing",
                "explain @/index apple --doc b --fields title:b=0.5,text --model tfidf",
                "keywords @/index -k 0",
                "keywords @/index --model lucene-qld",
                "keywords @/index --fields title,text",
                "similar @/index --doc b -k -1",
                "matrix @/index --to @/matrix.mtx --model lucene-qld",
                "eval @/qrels/test.tsv @/run -m nothing",
                "eval @/qrels/test.tsv @/run -m P.0",
                "fuse @/run @/run --weights 1",
                "fuse @/run @/infinite --fusion minmax",
                "fuse @/run @/run -k 0",
                "experiment @ --analyzer whitespace --model nothing",
                "experiment @ --analyzer whitespace --fields text:b=0.5 --model tfidf",
                "experiment @ --analyzer whitespace --tune k1=-2:-1:1",
                "experiment @ --analyzer whitespace --tune k1=1,2 --folds 1"
            })
    void aUsersErrorGetsOneLine(String command) {
        Cli run = run(command);
        assertEquals(2, run.status(), run.err());
        assertTrue(run.err().matches("jeoul: (?!Unknown option|Unmatched).*\\R"), run.err());
    }

    @Test
    void soDoesAQueryOfTooManyWordsToCount() {
        String words = IntStream.range(0, 3000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        assertRefused("the query has 3000", "search", folder.resolve("index"), words, "--min-match", "2");
    }

    @Test
    void anIllegalArgumentOfTheProgramsOwnIsNotBlamedOnTheUser() {
        StringWriter err = new StringWriter();
        assertEquals(
                70, Errors.report(new IllegalArgumentException("fromIndex(2) > toIndex(1)"), new PrintWriter(err)));
        assertTrue(err.toString().startsWith("jeoul: internal error"), err.toString());
    }

    @Test
    void theCommandNamesTheOptionsThatALibraryOnlyDescribes() {
        StringWriter err = new StringWriter();
        assertEquals(2, Errors.report(new BadInputException("no text").fixedBy("text-column"), new PrintWriter(err)));
        assertEquals("jeoul: no text (use --text-column)", err.toString().strip());
    }
}
