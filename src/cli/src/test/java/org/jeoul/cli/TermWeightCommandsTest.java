package org.jeoul.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code keywords}, {@code similar} and {@code matrix}. With the model used here, a weight is f times log2(4/n). */
class TermWeightCommandsTest {
    @TempDir
    private Path folder;

    private Path corpus;

    @BeforeEach
    void writeCorpus() throws IOException {
        corpus = Files.writeString(folder.resolve("corpus.jsonl"), """
                {"_id": "one", "title": "fig", "text": "all 사과 사과 pear"}
                {"_id": "two\\nlines", "text": "all pear"}
                {"_id": "three", "text": "all"}
                {"_id": "four", "text": "all fig kiwi"}
                """);
    }

    private Cli run(String command, Object... options) {
        Stream<Object> common = Stream.of(command, corpus, "--analyzer", "whitespace", "--model", "tfidf:tf=raw,log=2");
        return Cli.run(Stream.concat(common, Stream.of(options)).toArray());
    }

    private List<String> lines(String command, Object... options) {
        Cli result = run(command, options);
        assertEquals(0, result.status(), result.err());
        return result.out().lines().toList();
    }

    private static void assertRefused(String cause, Cli result) {
        assertEquals(2, result.status());
        assertTrue(result.err().contains(cause), result.err());
    }

    @Test
    void keywordsComeHeaviestFirstThenByTerm() {
        assertEquals(
                List.of(
                        "one\t사과 4.000000, fig 1.000000",
                        "two lines\tpear 1.000000, all 0.000000",
                        "three\tall 0.000000",
                        "four\tkiwi 2.000000, fig 1.000000"),
                lines("keywords", "-k", 2));
        assertEquals(
                List.of("{\"id\":\"one\",\"keywords\":[{\"term\":\"사과\",\"word\":\"사과\",\"count\":2,\"weight\":4.0}]}"),
                lines("keywords", "--doc", "one", "-k", 1, "--format", "json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"korean", "nori"})
    void koreanStemsAreShownAsWords(String analyzer) throws IOException {
        Files.writeString(corpus, """
                {"_id": "verbs", "text": "깨끗한 운동장에서 공을 찼다. 꽃이 아름다웠다."}
                {"_id": "nouns", "text": "따뜻한 차를 마셨다."}
                """);
        List<Map<String, String>> words = new ArrayList<>();
        for (String line : Cli.run("keywords", corpus, "--analyzer", analyzer, "--format", "json")
                .out()
                .lines()
                .toList()) {
            words.add(new ObjectMapper()
                    .readTree(line)
                    .get("keywords")
                    .valueStream()
                    .collect(Collectors.toMap(
                            keyword -> keyword.get("term").asText(),
                            keyword -> keyword.get("word").asText())));
        }
        assertEquals(
                List.of("깨끗하다", "차다", "아름답다", "꽃"),
                Stream.of("깨끗", "차", "아름답", "꽃").map(words.get(0)::get).toList());
        assertEquals(
                List.of("차", "마시다"), Stream.of("차", "마시").map(words.get(1)::get).toList());
    }

    @Test
    void otherAnalyzersHaveNoStems() throws IOException {
        Files.writeString(corpus, "{\"_id\": \"a\", \"text\": \"아름답\"}");
        assertEquals(List.of("a\t아름답 0.000000"), lines("keywords"));
    }

    @Test
    void similarRanksOtherDocumentsByCosine() throws IOException {
        JsonNode hits = new ObjectMapper()
                .readTree(run("similar", "--doc", "one", "--format", "json").out())
                .get("hits");
        assertEquals(List.of("two\nlines", "four"), hits.findValuesAsText("id"));
        assertEquals(1 / Math.sqrt(18), hits.get(0).get("score").asDouble(), 1e-7);
        assertEquals(1 / Math.sqrt(18 * 5), hits.get(1).get("score").asDouble(), 1e-7);
        assertEquals(List.of("0.105409"), lines("similar", "--doc", "one", "--with", "four"));
        assertEquals(
                List.of("rank    cosine  id    text", "   1  0.894427  four  all fig kiwi"),
                lines("similar", "--text", "kiwi unknown"));
        assertEquals(List.of("no document is similar"), lines("similar", "--doc", "three"));
    }

    @Test
    void matrixAsTableOrSvmlight() {
        assertEquals(
                List.of(
                        "id         all  fig  kiwi  pear  사과",
                        "one          1    1     0     1     2",
                        "two lines    1    0     0     1     0",
                        "three        1    0     0     0     0",
                        "four         1    1     1     0     0"),
                lines("matrix", "--counts"));
        assertEquals(
                List.of("0 2:1.0 4:1.0 5:4.0 # one", "0 4:1.0 # two lines", "0 # three", "0 2:1.0 3:2.0 # four"),
                lines("matrix", "--format", "svmlight"));
        assertEquals(
                List.of("%%MatrixMarket matrix coordinate integer general", "4 1 1", "1 1 1"),
                lines("matrix", "--format", "mtx", "--counts", "--fields", "title"));
    }

    @Test
    void matrixAsCsvWithItsIdf() throws IOException {
        String csv = """
                id,"all","fig","kiwi","pear","사과"
                (idf),0.0,1.0,2.0,1.0,2.0
                "one",0.0,1.0,0,1.0,4.0
                "two
                lines",0.0,0,0,1.0,0
                "three",0.0,0,0,0,0
                "four",0.0,1.0,2.0,0,0
                """;
        assertEquals(csv, run("matrix", "--format", "csv", "--idf").out());
        lines("matrix", "--to", folder.resolve("m.csv"), "--idf");
        assertEquals('\uFEFF' + csv, Files.readString(folder.resolve("m.csv")));
        assertFalse(Files.exists(folder.resolve("m.csv.terms")));
        assertEquals(
                "\"one\",1,1,0,1,2",
                lines("matrix", "--format", "csv", "--counts").get(1));
    }

    @Test
    void idsAndTermsStayTextInASpreadsheet() throws IOException {
        Files.writeString(corpus, """
                {"_id": "=HYPERLINK(\\"x\\")", "text": "'q +1 -2 =3 @4 a,b c=d ＝5"}
                """);
        assertEquals(
                List.of(
                        "id,\"''q\",\"'+1\",\"'-2\",\"'=3\",\"'@4\",\"a,b\",\"c=d\",\"'＝5\"",
                        "\"'=HYPERLINK(\"\"x\"\")\",1,1,1,1,1,1,1,1"),
                lines("matrix", "--format", "csv", "--counts"));
    }

    @Test
    void idfIsARowOfATableOrAFileBesideASparseMatrix() throws IOException {
        assertEquals(
                List.of("(idf)", "0.000000", "1.000000", "2.000000", "1.000000", "2.000000"),
                List.of(lines("matrix", "--idf", "--counts").get(1).split(" +")));
        lines("matrix", "--idf", "--to", folder.resolve("m.mtx"));
        assertEquals(List.of("0.0", "1.0", "2.0", "1.0", "2.0"), Files.readAllLines(folder.resolve("m.mtx.idf")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bm25", "lucene-bm25", "elasticsearch-bm25", "bm25:b_long=1"})
    void everyBm25HasTheSameIdf(String model) {
        // ln(1 + (4 - n + 0.5) / (n + 0.5))
        String table = Cli.run("matrix", corpus, "--analyzer", "whitespace", "--model", model, "--idf")
                .out();
        assertTrue(table.contains("0.105361  0.693147  1.203973"), table);
    }

    @Test
    void savedMatrixLeavesOutDeletedDocuments() throws IOException {
        Path index = folder.resolve("index");
        Path gone = Files.writeString(folder.resolve("gone.jsonl"), "{\"_id\": \"gone\", \"text\": \"fig lime\"}");
        Cli.run("index", gone, corpus, "--to", index, "--analyzer", "whitespace");
        Cli.run("delete", index, "gone");
        corpus = index;
        lines("matrix", "--to", folder.resolve("m.mtx"));
        assertEquals(
                List.of(
                        "%%MatrixMarket matrix coordinate real general",
                        "4 5 6", "1 2 1.0", "1 4 1.0", "1 5 4.0", "2 4 1.0", "4 2 1.0", "4 3 2.0"),
                Files.readAllLines(folder.resolve("m.mtx")));
        assertEquals(List.of("all", "fig", "kiwi", "pear", "사과"), Files.readAllLines(folder.resolve("m.mtx.terms")));
        assertEquals(List.of("one", "two lines", "three", "four"), Files.readAllLines(folder.resolve("m.mtx.ids")));
    }

    @Test
    void failedSaveChangesNoFile() throws IOException {
        Path matrix = Files.writeString(folder.resolve("m.mtx"), "earlier");
        Files.createDirectory(folder.resolve("m.mtx.terms"));
        assertRefused("m.mtx.terms", run("matrix", "--to", matrix));
        assertEquals("earlier", Files.readString(matrix));
        assertFalse(Files.exists(folder.resolve("m.mtx.ids")));
    }

    @Test
    void badArgumentsNameTheCause() throws IOException {
        assertRefused("is the source", run("matrix", "--to", corpus, "--format", "mtx"));
        assertRefused(".mtx or .svmlight", run("matrix", "--to", folder.resolve("m.xlsx")));
        assertRefused("FILE.idf", run("matrix", "--format", "mtx", "--idf"));
        assertRefused("either --doc", run("similar"));
        assertRefused("\"five\"", run("similar", "--doc", "five"));
        assertRefused("at least 1", run("keywords", "-k", 0));
        assertRefused("one field", run("keywords", "--fields", "title^2,text"));
        corpus = Files.write(
                folder.resolve("wide.txt"),
                IntStream.range(0, 400).mapToObj(i -> "w" + i).toList());
        assertRefused("too many for a table", run("matrix"));
    }
}
