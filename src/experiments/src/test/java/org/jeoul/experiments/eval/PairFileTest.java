package org.jeoul.experiments.eval;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.OutputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairFileTest {
    private static final Map<String, Double> GRADES = Map.of("임대차계약서", 2.0, "개인정보보호법#3", 0.0);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 0 임대차계약서 2\n1 0 개인정보보호법#3 0",
                "# judged twice over\r\n\r\n  1\tQ0  임대차계약서\t2 \r1 0\t개인정보보호법#3\t0\r1 0 임대차계약서 2\r",
                "1\t임대차계약서\t2\n1\t개인정보보호법#3\t0\n",
                "\"1\"\t\"임대차계약서\"\t\"2\"\n\"1\" \"개인정보보호법#3\" 0\n",
                "1;0;임대차계약서;2\n;;;\n1;0;개인정보보호법#3;0\n",
                "query-id\tcorpus-id\tscore\n1\t임대차계약서\t2.0\n1\t개인정보보호법#3\t0\n",
                "판정 결과;;\n\nRelevance;Corpus Id;QID\n2;\"임대차계약서\";1\n;;\n0;개인정보보호법#3;1\n",
                "{\"1\": {\"임대차계약서\": 2, \"개인정보보호법#3\": 0}, \"2\": {}}",
                "{\r\n  \"1\": {\r\n    \"임대차계약서\": 2.0,\r\n    \"개인정보보호법#3\": \"0\"\r\n  }\r\n}",
                """
                {"query-id":"1","corpus-id":"임대차계약서","score":2}

                {"score":"0","note":{"a":[1]},"corpus-id":"개인정보보호법#3","query-id":1}
                """,
                "[{\"qid\":1,\"docno\":\"임대차계약서\",\"docid\":7,\"label\":2},"
                        + " {\"qid\":1,\"docno\":\"개인정보보호법#3\",\"docid\":8,\"label\":0}]"
            })
    void judgementsAsPeopleSaveThem(String text) throws IOException {
        for (Charset encoding : List.of(UTF_8, UTF_16, Charset.forName("x-windows-949"))) {
            assertEquals(GRADES, Judgements.read(file(text.getBytes(encoding))).grades("1"), encoding.name());
        }
        String decomposed = '\uFEFF' + Normalizer.normalize(text, Normalizer.Form.NFD);
        assertEquals(GRADES, Judgements.read(file(decomposed)).grades("1"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 0 a 1/1 0 b|:2: expected 4 columns",
                "1 0 a 1//1 0 b high|:3: the grade \"high\" is not a number",
                "1 0 a inf|:1: the grade",
                "1 0 a 1/#2 0 b|:2: expected 4 columns",
                "1 a/1 b 2|:2: expected 2 columns",
                "{\"1\":/{\"a\":1,/\"a\":2}}|:3: document \"a\" is judged twice",
                "{\"1\":/{\"a\":null}}|:2: expected a document with its number",
                "{\"1\":{\"a\":1},/\"2\":3}|:2: query \"2\" needs an object",
                "{\"1\":/{\"a\":1|:2: not valid JSON",
                "{\"qid\":1,\"docid\":2,\"rel\":1}/{\"qid\":1,\"docid\":3,\"rel\":null}|:2: the row has no rel",
                "1 0 a 1/1 0 a 2|:2: document \"a\" is judged twice",
                "1 Q0 a 1 2.5 run|:1: expected 4 columns",
                "qid,docid,note/1,a,x|:1: the header lacks a column",
                "qid,docid,rel/1,,1|:2: the row has no docid",
                "# nothing|: holds no judgements"
            })
    void badJudgementsNameTheirPlace(String lines, String message) throws IOException {
        Path file = file(lines.replace('/', '\n'));
        assertStartsWith(file + message, assertThrows(BadInputException.class, () -> Judgements.read(file)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 Q0 a 1 2 r/2 Q0 a 1 2 r/1 Q0 a 2 1 r|:3: document \"a\" is ranked twice for query \"1\"",
                "1 Q0 a 1 NaN r|:1: the score \"NaN\"",
                "1 Q0 a 1 2f r|:1: the score",
                "1 Q0 a 1 2,5 r|:1: the score",
                "1 Q0 my file 1 2.5 r|:1: found 7 columns",
                "1 Q0 a 1 2 r/1 Q0 b 2|:2: expected 6 columns",
                "1 0 a 3|:1: expected 6 columns",
                "1 a 1/1 Q0 b 2 1.5 r|:2: expected 3 columns",
                "1 a 3|: the third column could hold ranks or scores",
                "1 a 2/1 b 1|: the third column could hold ranks or scores",
                "1 a 0.1/1 b 0.4|: the third column could hold ranks or scores",
                "1 a 1/1 b 1|: the third column could hold ranks or scores",
                "{\"1\":{\"a\":1,/\"a\":2}}|:2: document \"a\" is ranked twice",
                "{\"1\":{\"a\":NaN}}|:1: the score",
                "qid,docid/1,a|:1: the header lacks a column named one of: score"
            })
    void badRunsNameTheirPlace(String lines, String message) throws IOException {
        Path file = file(lines.replace('/', '\n'));
        assertStartsWith(file + message, assertThrows(BadInputException.class, () -> Run.read(file)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "q Q0 a 1 0.9 r/q Q0 c 2 0.5 r/q Q0 b 3 -1 r",
                "q\ta\t1/q\tc\t2/q\tb\t10",
                "q\tc\t1/q\tb\t2/q\ta\t0",
                "q a 12.5/q c 3/q b 1",
                "qid,pid,rank/q,b,3/q,c,2/q,a,1",
                "qid,docid,docno,rank,score/q,7,a,2,30/q,8,c,1,20/q,9,b,0,10",
                "{\"q\": {\"b\": -Infinity, \"a\": 9e-1, \"c\": 0.5}}",
                "{\"q\": [\"a\", \"c\", \"b\"]}",
                "{\"qid\":\"q\",\"pid\":\"b\",\"rank\":3}/{\"qid\":\"q\",\"pid\":\"a\",\"rank\":1}/"
                        + "{\"qid\":\"q\",\"pid\":\"c\",\"rank\":2}"
            })
    void runsAsProgramsSaveThem(String lines) throws IOException {
        Ranking ranking = Run.read(file(lines.replace('/', '\n'))).ranking("q");
        assertEquals(
                List.of("a", "c", "b"),
                IntStream.range(0, ranking.size()).mapToObj(ranking::id).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "어디서 환불 받나요\ta/어디서 환불 받나요\tb",
                "question,doc_id,answer/어디서 환불 받나요,a,여기/어디서 환불 받나요,b,저기",
                "{\"어디서 환불 받나요\": [\"a\", \"b\"]}",
                "{\"question\": \"어디서 환불 받나요\", \"doc_ids\": [\"a\", \"b\"]}"
            })
    void aPairWithNoGradeIsRelevant(String lines) throws IOException {
        assertEquals(
                Map.of("a", 1.0, "b", 1.0),
                Judgements.read(file(lines.replace('/', '\n'))).grades("어디서 환불 받나요"));
    }

    @Test
    void fractionalGradesSurviveWriting() throws IOException {
        StringBuilder written = new StringBuilder();
        Judgements.read(file("1 a 0.25\n1 b 10.0\n")).write(written);
        assertEquals("1 0 a 0.25\n1 0 b 10\n", written.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"#1", "#q1", "#질문", "##2", "#"})
    void anIdThatStartsLikeACommentCounts(String id) throws IOException {
        String comments = "# judged in May 2020\n#qid iteration docid grade\n#draft\n# 9 0 a 1\n";
        Judgements judged = Judgements.read(file(comments + id + " 0 a 1\n2 0 a 1\n" + comments));
        Run run = Run.read(file(id + " Q0 a 1 2 r\n# 2 Q0 a 1 2 r\n2 Q0 b 1 2 r\n"));
        assertEquals(Set.of(id, "2"), judged.queries());
        assertEquals(0.5, Evaluator.of("map").evaluate(judged, run).overall("map"));
        assertEquals(Set.of(id), Judgements.read(file(id + " 0 a 1")).queries());
        assertEquals(
                Set.of(id), Judgements.read(file("qid,docid\n" + id + ",a")).queries());
    }

    @Test
    void aWrittenIdHoldsNoControlCharacter() {
        assertEquals(
                "a%1B%7F%C2%9B%E2%80%AE", TrecFormat.id("a" + (char) 0x1b + (char) 0x7f + (char) 0x9b + (char) 0x202e));
    }

    @Test
    void anIdWithSpacesLinesUpBetweenATableAndARun() throws IOException {
        Judgements judged = Judgements.read(file("query-id\tcorpus-id\tscore\nq 1\t보고서 3\t1\n"));
        for (String line : List.of("q%201 Q0 보고서%203 1 2.5 r", "q 1\tQ0\t보고서 3\t1\t2.5\tr")) {
            assertEquals(
                    1,
                    Evaluator.of("map").evaluate(judged, Run.read(file(line))).overall("map"));
        }
    }

    @Test
    void aRunSurvivesWritingShufflingAndCompression() throws IOException {
        Random random = new Random(8);
        Path file = folder.resolve("run.gz");
        for (int round = 0; round < 30; round++) {
            Map<String, Ranking> rankings = new TreeMap<>();
            for (int query = random.nextInt(4); query >= 0; query--) {
                Map<String, Double> scores = new HashMap<>();
                for (int hit = random.nextInt(20); hit >= 0; hit--) {
                    scores.put(randomText(random, "aB0가 \t\n#,;\"\u00a0", 6) + "x", Math.tan(random.nextInt(9)) * 1e-4);
                }
                rankings.put("q" + query, Ranking.of(scores));
            }
            String written = text(new Run("my run", rankings));
            List<String> lines = new ArrayList<>(written.lines().toList());
            Collections.shuffle(lines, random);
            OutputFile.write(file, out -> out.write(String.join("\n", lines)));
            assertEquals(
                    written.lines().sorted().toList(),
                    text(Run.read(file)).lines().sorted().toList());
        }
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 30));
        assertTrue(assertThrows(BadInputException.class, () -> Run.read(file))
                .getMessage()
                .contains("truncated"));
    }

    @Test
    void anyTextIsReadWholeOrRefusedWithItsPlace() throws IOException {
        Random random = new Random(9);
        int read = 0;
        for (int round = 0; round < 600; round++) {
            StringBuilder text = new StringBuilder("1 0 a 1\n1 0 b 0\n2 0 c 2\n");
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(2), randomText(random, "1.e- \t\n,;\"가\u0001", 3));
            Path file = file(text.toString());
            try {
                Judgements judged = Judgements.read(file, UTF_8);
                assertEquals(
                        text.toString()
                                .lines()
                                .filter(l -> l.matches(".*[abc].*"))
                                .count(),
                        judged.queries().stream()
                                .flatMap(q -> judged.grades(q).keySet().stream())
                                .filter(id -> id.matches(".*[abc].*"))
                                .count(),
                        text.toString());
                read++;
            } catch (BadInputException refused) {
                assertStartsWith(file + ":", refused);
            }
        }
        assertTrue(read > 100, "only " + read + " were read");
    }

    private static String randomText(Random random, String alphabet, int most) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(most), 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }

    private static String text(Run run) throws IOException {
        StringBuilder out = new StringBuilder();
        run.write(out);
        return out.toString();
    }

    private static void assertStartsWith(String start, Exception fault) {
        assertTrue(fault.getMessage().startsWith(start), fault.getMessage());
    }

    private Path file(String text) throws IOException {
        return file(text.getBytes(UTF_8));
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("pairs.txt"), bytes);
    }
}
