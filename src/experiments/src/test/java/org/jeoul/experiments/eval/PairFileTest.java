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
import java.util.TreeMap;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.OutputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairFileTest {
    private static final Map<String, Integer> GRADES = Map.of("임대차계약서", 2, "개인정보보호법#3", 0);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 0 임대차계약서 2\n1 0 개인정보보호법#3 0",
                "# judged twice over\r\n\r\n  1\tQ0  임대차계약서\t2 \r1 0\t개인정보보호법#3\t0\r1 0 임대차계약서 2\r",
                "1\t임대차계약서\t2\n1\t개인정보보호법#3\t0\n",
                "1;0;임대차계약서;2\n;;;\n1;0;개인정보보호법#3;0\n",
                "query-id\tcorpus-id\tscore\n1\t임대차계약서\t2.0\n1\t개인정보보호법#3\t0\n",
                "판정 결과;;\n\nRelevance;Corpus Id;QID\n2;\"임대차계약서\";1\n;;\n0;개인정보보호법#3;1\n"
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
                "1 0 a 1//1 0 b high|:3: the grade \"high\" is not a whole number",
                "1 0 a 0.5|:1: the grade",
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
                "1 a 3|:1: expected 6 columns"
            })
    void badRunsNameTheirPlace(String lines, String message) throws IOException {
        Path file = file(lines.replace('/', '\n'));
        assertStartsWith(file + message, assertThrows(BadInputException.class, () -> Run.read(file)));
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
