package org.jeoul.experiments.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    private static final List<String> CLEAN = List.of("1|계약|임대차, 계약서", "2||환불 \"불가\"");

    @TempDir
    Path folder;

    static Stream<Arguments> spellings() {
        String first = "{\"_id\": \"1\", \"title\": \"계약\", \"text\": \"임대차, 계약서\"}";
        String second = "{\"_id\": \"2\", \"text\": \"환불 \\\"불가\\\"\"}";
        String rows = "1,계약,\"임대차, 계약서\"\n2,,\"환불 \"\"불가\"\"\"\n";
        return Stream.of(
                Arguments.of("a.jsonl", first + "\n\n  \n" + second),
                Arguments.of("a.JSON", "[\n" + first + ",\n" + second + ",\n]"),
                Arguments.of("unnamed", first + "\n" + second),
                Arguments.of(
                        "a.jsonl",
                        "{\"ID\": 1, \"Title\": \"계약\", \"contents\": \"임대차, 계약서\", \"x\": {\"text\": [1]}}\n"
                                + "{\"id\": 2.0, \"title\": NaN, \"contents\": \"환불 \\\"불가\\\"\"}"),
                Arguments.of("a.csv", "id,title,text\n" + rows),
                Arguments.of("a.csv", "문서 목록\n작성,2026\n\nID , Title,TEXT\n" + rows + ",,\n\n"),
                Arguments.of("a.csv", "sep=;\nid;제목;본문;\n1.0;계약;임대차, 계약서;\n2.0;;환불 \"불가\";\n"),
                Arguments.of("a.csv", "text, extra, title, _id\n\"임대차, 계약서\", x, 계약, 1\n환불 \"불가\", y, , 2"),
                Arguments.of("a.tsv", "id\ttitle\ttext\n1\t계약\t임대차, 계약서\n2\t\t환불 \"불가\"\n"),
                Arguments.of("excel.txt", "id\ttitle\ttext\n1\t계약\t\"임대차, 계약서\"\n2\t\t\"환불 \"\"불가\"\"\"\n"),
                Arguments.of(
                        "la010189",
                        "<DOC>\n<DOCNO> 1 </DOCNO>\n<DOCID> 9 </DOCID>\n<HEADLINE><P>계약</P></HEADLINE>\n"
                                + "<TEXT>\n임대차, 계약서\n</TEXT>\n</DOC>\n<doc><docno>2</docno>환불 &quot;불가&quot;</doc>"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingGivesTheSameDocuments(String name, String content) throws IOException {
        assertEquals(CLEAN, read(write(name, content), ReadOptions.DEFAULT));
    }

    static Stream<Arguments> faults() {
        String good = "{\"_id\": \"1\", \"text\": \"a\"}\n";
        return Stream.of(
                Arguments.of("a.jsonl", good + "{\"_id\": \"2\", \"text\": \"b\"\n" + good, ":2: not valid JSON"),
                Arguments.of(
                        "a.jsonl", good + "\n{\"_id\": \"2\", \"txt\": \"b\"}", ":3: no column or key named \"text\""),
                Arguments.of("a.jsonl", good + "{\"_id\": null, \"text\": \"b\"}", ":2: the id is empty"),
                Arguments.of("a.jsonl", good + "{\"text\": {\"a\": \"b\"}}", ":2: \"text\" is an object"),
                Arguments.of(
                        "a.jsonl",
                        good + "{\"text\": \"a\", \"text\": \"b\"}",
                        ":2: not valid JSON: the key \"text\" comes twice"),
                Arguments.of("a.jsonl", good + "\"text\"", ":2: expected a JSON object"),
                Arguments.of("a.jsonl", good + "{\"text\": \"a\", \"vector\": [1, \"x\"]}", ":2: a vector must be"),
                Arguments.of("a.jsonl", "{\"x\": " + "[".repeat(100_000), ":1: not valid JSON: Document nesting depth"),
                Arguments.of("a.json", "[" + good, ":1: not valid JSON"),
                Arguments.of("a.jsonl", "\n", ": holds no documents"),
                Arguments.of("a.csv", "id,text\n", ": holds no documents"),
                Arguments.of("a.csv", "id,comment\n1,a\n", ":1: no column or key named \"text\""),
                Arguments.of("a.tsv", "no\tsentence\n1\ta\n", ":1: cannot tell whether"),
                Arguments.of("a.tsv", "d1\ta\nd2\tb\ntitle\tcontents\nd4\tc\n", ":3: cannot tell whether"),
                Arguments.of("a.tsv", "d1\ta\n\nid\ttext\n\nd3\tc\n", ":3: cannot tell whether"),
                Arguments.of("a.txt", "d1\ta\ntitle\t본문\n", ":2: cannot tell whether"),
                Arguments.of("a.csv", "d1,a,b\nd2,title,contents\n", ":2: cannot tell whether"),
                Arguments.of("a.tsv", "intro\t내용\nfaq-1\t배송\n", ":1: cannot tell whether"),
                Arguments.of("a.csv", "faq-1,내용\nfaq-2,배송\n", ":1: no column or key named"),
                Arguments.of(
                        "a.tsv",
                        "id\ttext\tnote\nd1\t\"27 wide\nd2\tkeyboard\nd3\t24\"\n",
                        ":2: cannot tell whether the quote"),
                Arguments.of("a.tsv", "d1\ta\nno tab\n", ":2: the row ends before"),
                Arguments.of("a.tsv", "d1\ta\nd2\tb\tc\n", ":2: the row has 3 cells"),
                Arguments.of("a.jsonl", "{\"id\": [1, 2], \"text\": \"a\"}", ":1: the id must be one value"),
                Arguments.of("a.csv", "1,a\n2,b\n", ":1: no column or key named \"text\""),
                Arguments.of("a.csv", "id,text\n1,\"a\nb\"\n2,c,d\n", ":4: the row has 3 cells"),
                Arguments.of("a.csv", "id,text\n1,a\n2,\"b\n3,c\n", ":3: a quoted cell is not closed"),
                Arguments.of("a.csv", "id,text\n1,a\n2\n", ":3: the row ends before its text column"),
                Arguments.of("a.csv", "id,text\n1.23457E+11,a\n", ":2: the id 1.23457E+11 was rounded"),
                Arguments.of("a.csv", "id,text\n1E+11,a\n", ":2: the id 1E+11 was rounded"),
                Arguments.of("a.csv", "id,text,Text\n1,a,b\n", ": two columns are named text"),
                Arguments.of(
                        "a.trec", "<DOC>\n<DOCNO>1</DOCNO>\n<DOC>", ":1: the record that starts here is not closed"),
                Arguments.of("a.trec", "<DOC>a</DOC>", ":1: the document has no <DOCNO>"),
                Arguments.of("a.trec", "<DOC><DOCNO>1</DOCNO></DOC>\nstray", ":2: text outside any <DOC>"),
                Arguments.of("a.xlsx", "PK", ": cannot read .xlsx files"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsReportedWithItsPlace(String name, String content, String expected) throws IOException {
        Path file = write(name, content);
        String message = assertThrows(BadInputException.class, () -> read(file, ReadOptions.DEFAULT))
                .getMessage();
        assertTrue(message.startsWith(file + expected), message);
    }

    @Test
    void aStrayQuoteInTsvSwallowsNoRows() throws IOException {
        Path file = write("collection.tsv", "1\t\"open\n2\t\"a\" and b\n3\tclosed\"\n4\t\"two\nlines\"\n");
        assertEquals(
                List.of("1||\"open", "2||\"a\" and b", "3||closed\"", "4||two\nlines"),
                read(file, ReadOptions.DEFAULT));
    }

    static Stream<Arguments> tables() {
        return Stream.of(
                Arguments.of(
                        "id\ttext\tnote\nd1\t27\" monitor\nd2\tkeyboard\n",
                        List.of("d1||27\" monitor", "d2||keyboard")),
                Arguments.of("id\ttext\tnote\nd1\t27\" wide\nd2\t24\"\n", List.of("d1||27\" wide", "d2||24\"")),
                Arguments.of("id\ttext\tnote\nd1\t\"open\nd2\tb\nd3\tc", List.of("d1||\"open", "d2||b", "d3||c")),
                Arguments.of("id\ttext\nd1\t\"open\nd2\t\"two\nlines\"", List.of("d1||\"open", "d2||two\nlines")),
                Arguments.of("id\tnote\ttext\nd1\t27\"\t\"a\n\nb\tc\nd\"\n", List.of("d1||a\n\nb\tc\nd")),
                Arguments.of("faq-1\t내용\nfaq-2\t배송\n", List.of("faq-1||내용", "faq-2||배송")),
                Arguments.of("a.9\tbody\na.10\ttext\n", List.of("a.9||body", "a.10||text")),
                Arguments.of("faq-1\t내용\n", List.of("faq-1||내용")),
                Arguments.of("d1\ttitle, text\nd2\tid, body\n", List.of("d1||title, text", "d2||id, body")),
                Arguments.of("d1\ta, title, text\nd2\t\n", List.of("d1||a, title, text", "d2||")),
                Arguments.of("#1\t[\"a\", \"b\"]\n", List.of("#1||[\"a\", \"b\"]")),
                Arguments.of("\ttext\n0\ta\n", List.of("a.tsv:2||a")),
                Arguments.of("작성일\t2026\n\nid\ttext\nd1\ta\n", List.of("d1||a")));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void noRowOfATsvIsLost(String content, List<String> expected) throws IOException {
        assertEquals(expected, read(write("a.tsv", content), ReadOptions.DEFAULT));
    }

    @Test
    void proseWithCommasIsNoTable() throws IOException {
        assertEquals(
                List.of("a.txt:1||Fields", "a.txt:2||title, text", "a.txt:3||| id | body |"),
                read(write("a.txt", "Fields\ntitle, text\n| id | body |"), ReadOptions.DEFAULT));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "영화 <기생충> 리뷰",
                "<Parasite> won",
                "<A Beautiful Mind>",
                "<Top Gun> and <TOP>",
                "<Doc Hollywood>",
                "<오징어 게임 2>",
                "if a<b and c>d",
                "mail <kim@example.com>",
                "<1987> <K-POP 스타>",
                "x <y"
            })
    void angleBracketsInTrecTextAreText(String text) throws IOException {
        String content =
                "<DOC>\n<DOCNO>1</DOCNO>\n<TITLE>%s</TITLE>\n<TEXT>\n<P>%s\n</TEXT>\n</DOC>".replace("%s", text);
        assertEquals(List.of("1|" + text + "|" + text), read(write("a.trec", content), ReadOptions.DEFAULT));
    }

    @Test
    void markupInTrecTextIsDropped() throws IOException {
        Path file = write(
                "a.trec",
                "<DOC><DOCNO>1</DOCNO><본문>a <F P=102>b<br>c<img src=\"x\"/> <!-- no --><![CDATA[<d>]]></본문></DOC>");
        assertEquals("1||a b c <d>", read(file, ReadOptions.DEFAULT).getFirst().replaceAll("\\s+", " "));
    }

    @Test
    void aFolderIsReadPastWhatIsNotText() throws IOException {
        write("notes.txt", "one");
        List<Path> others = List.of(write("a.PNG", "x"), write("b.pdf", "%PDF"), write("model.bin", "a\0b"));
        assertEquals(List.of("notes.txt:1||one"), read(folder, ReadOptions.DEFAULT));
        assertEquals(others, Corpus.read(folder).skipped());
    }

    @Test
    void onlyAGeneratedIdHasASource() throws IOException {
        write("a.jsonl", "{\"id\": \"d\", \"text\": \"a\"}\n{\"text\": \"b\"}");
        write("empty.txt", "");
        Corpus corpus = Corpus.read(folder).namedFrom(folder).inBatch(7);
        List<String> read = new ArrayList<>();
        corpus.forEach(document -> read.add(document.id() + " " + document.source()));
        assertEquals(List.of("d null", "a.jsonl:2 a.jsonl"), read);
        assertEquals(List.of("a.jsonl", "empty.txt"), corpus.sources());
    }

    @Test
    void columnsCanBeNamed() throws IOException {
        ReadOptions options = ReadOptions.DEFAULT.withColumns("No", "분류", List.of("Q", "A"));
        assertEquals(List.of("7|배송|언제\n내일"), read(write("faq.csv", "no,분류,q,a\n7,배송,언제,내일"), options));
        Path json = write("faq.jsonl", "{\"no\": 7, \"분류\": \"배송\", \"Q\": \"언제\", \"A\": \"내일\"}");
        assertEquals(List.of("7|배송|언제\n내일"), read(json, options));
    }

    @Test
    void plainTextIsNamedByFileAndLine() throws IOException {
        write("a/notes.txt", "\none\ntwo\n\nthree\n");
        write("b/notes.txt", "four");
        write("b/.hidden", "no");
        assertEquals(
                List.of("a/notes.txt:2||one", "a/notes.txt:3||two", "a/notes.txt:5||three", "b/notes.txt:1||four"),
                read(folder, ReadOptions.DEFAULT));
        assertEquals(
                List.of("a/notes.txt:2||one\ntwo", "a/notes.txt:5||three", "b/notes.txt:1||four"),
                read(folder, ReadOptions.DEFAULT.withUnit(TextUnit.PARAGRAPH)));
        assertEquals(
                List.of("a/notes.txt||one\ntwo\n\nthree", "b/notes.txt||four"),
                read(folder, ReadOptions.DEFAULT.withUnit(TextUnit.FILE)));
    }

    @Test
    void recordsOnOneLineGetDistinctNames() throws IOException {
        Path file = write("a.json", "[{\"text\": \"a\"}, {\"text\": \"b\"}]");
        assertEquals(List.of("a.json:1||a", "a.json:1#2||b"), read(file, ReadOptions.DEFAULT));
    }

    @Test
    void aBeirFolderGivesItsCorpusOnly() throws IOException {
        write("corpus/part-2.jsonl", "{\"_id\": \"2\", \"text\": \"b\"}");
        write("corpus/part-1.jsonl", "{\"_id\": \"1\", \"text\": \"a\"}");
        write("queries.jsonl", "{\"_id\": \"q\", \"text\": \"c\"}");
        assertEquals(List.of("1||a", "2||b"), read(folder, ReadOptions.DEFAULT));
    }

    @Test
    void anyTextSurvivesEachFormat() throws IOException {
        Random random = new Random(2);
        String[] pieces = {"가", "a", " ", ",", ";", "\"", "\\", "<", ">", "&", "{", "\n", "text", "<DOC>", "😀"};
        for (int round = 0; round < 100; round++) {
            List<String> expected = new ArrayList<>();
            Map<String, StringBuilder> files = Map.of(
                    "a.jsonl", new StringBuilder(),
                    "a.csv", new StringBuilder("id,text\n"),
                    "a.tsv", new StringBuilder("id\ttext\n"),
                    "a.trec", new StringBuilder());
            for (int id = 0; id < 5; id++) {
                String text = random.ints(random.nextInt(12), 0, pieces.length)
                        .mapToObj(piece -> pieces[piece])
                        .collect(Collectors.joining())
                        .strip();
                expected.add(id + "||" + text);
                String quoted = '"' + text.replace("\"", "\"\"") + '"';
                String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
                files.get("a.jsonl").append(new ObjectMapper().writeValueAsString(Map.of("id", id, "text", text)));
                files.get("a.csv").append(id + "," + quoted + "\n");
                files.get("a.tsv").append(id + "\t" + quoted + "\n");
                files.get("a.trec").append("<DOC><DOCNO>" + id + "</DOCNO>" + escaped + "</DOC>\n");
            }
            for (var file : files.entrySet()) {
                assertEquals(expected, read(write(file.getKey(), file.getValue().toString()), ReadOptions.DEFAULT));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aDamagedFileIsReadOrRefusedButNeverCrashes(String name, String content) throws IOException {
        Random random = new Random(3);
        String hazards = "\"\n\t,;{}[]<>/\\:";
        for (int round = 0; round < 60; round++) {
            StringBuilder damaged = new StringBuilder(content);
            int at = random.nextInt(content.length());
            damaged.replace(at, at + random.nextInt(9), "" + hazards.charAt(random.nextInt(hazards.length())));
            Path file = write(name, damaged.toString());
            try {
                assertFalse(read(file, ReadOptions.DEFAULT).isEmpty());
            } catch (BadInputException e) {
                assertTrue(e.getMessage().startsWith(file + ":"), e.getMessage());
            }
        }
    }

    private Path write(String name, String content) throws IOException {
        return Samples.write(folder, name, content);
    }

    private List<String> read(Path path, ReadOptions options) throws IOException {
        return Samples.brief(Samples.read(Corpus.read(List.of(path), options).namedFrom(folder)));
    }
}
