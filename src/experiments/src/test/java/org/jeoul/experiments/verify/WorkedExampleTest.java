package org.jeoul.experiments.verify;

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
import java.util.List;
import java.util.Random;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.verify.Finding.Status;
import org.jeoul.similarity.compare.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkedExampleTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("jeoul.root"), "test-corpora", "worked-examples");
    private static final String SMALL = """
            analyzer: whitespace
            model: tfidf
            documents:
              하나: 사과 사과 배 감
              002: 사과 포도
              no: null
            figures:
              - {term: 사과, document: 하나, tf: 2/4, idf: 0.176, weight: 0.088}
              - {query: 사과 포도, hits: [002, 하나]}
              - {term: null, document: no, f: 1}
            """;

    @TempDir
    Path folder;

    private static List<Finding> run(Path file) throws IOException {
        List<Finding> findings = new ArrayList<>();
        for (Verifiable example : Verifiable.read(file, null)) {
            ((WorkedExample) example).run().forEach(section -> findings.addAll(section.findings()));
        }
        return findings;
    }

    private List<Finding> run(String text) throws IOException {
        return run(Files.writeString(folder.resolve("example.yaml"), text));
    }

    private static String summary(Finding finding) {
        return finding.subject() + " " + finding.computed() + " "
                + finding.diagnosis().verdict() + " "
                + finding.diagnosis().causes().stream().map(Cause::kind).toList();
    }

    @Test
    void confirmsThePublishedFiguresAndDiagnosesTheMisprints() throws IOException {
        List<Finding> findings = new ArrayList<>();
        for (Path file : Verifiable.files(List.of(EXAMPLES))) {
            findings.addAll(run(file));
        }
        assertEquals(
                90,
                findings.stream()
                        .filter(finding -> finding.status() == Status.CONFIRMED)
                        .count());
        assertEquals(
                List.of(
                        "weight of elephant in d1 0 EXPLAINED [OTHER_DOCUMENT]",
                        "idf of apple 0 EXPLAINED [IDF]",
                        "weight of apple in d1 0 EXPLAINED [TF, IDF]",
                        "idf of cat -0.124939 EXPLAINED [IDF]",
                        "weight of cat in d1 -0.015617 EXPLAINED [IDF]",
                        "idf of 사과 0.405465 EXPLAINED [LOG_BASE]",
                        "score of \"사과\" in d1 0.202733 EXPLAINED [LOG_BASE]",
                        "weight of 맛있다 in d1 0.408248 UNEXPLAINED []",
                        "weight of 빨갛다 in d1 0.408248 UNEXPLAINED []",
                        "weight of 사과가 in d1 0.816497 UNEXPLAINED []",
                        "weight of 과일이다 in d2 0.707107 UNEXPLAINED []",
                        "weight of 사과는 in d2 0.707107 UNEXPLAINED []",
                        "weight of 길다 in d3 0.707107 UNEXPLAINED []",
                        "weight of 바나나는 in d3 0.707107 UNEXPLAINED []",
                        "idf of 로봇 1.693147 EXPLAINED [IDF]",
                        "score of \"apple\" in d1 0.699151 EXPLAINED [LENGTH_FACTOR]",
                        "score of \"apple\" in d1 0.699151 EXPLAINED [TF]"),
                findings.stream()
                        .filter(finding -> finding.status() == Status.MISPRINT)
                        .map(WorkedExampleTest::summary)
                        .toList());
        assertEquals(107, findings.size());
        assertEquals(
                7,
                findings.stream()
                        .filter(finding -> finding.remarks().toString().contains("no L2-normalised model"))
                        .count());
    }

    @Test
    void failsAnUnmarkedSlipAndAMarkOnARightFigure() throws IOException {
        List<Finding> findings = run(SMALL.replace("0.088", "0.352").replace("2/4", "2/4 (misprint)"));
        assertEquals(
                List.of(Status.FAILED, Status.CONFIRMED, Status.FAILED),
                findings.subList(0, 3).stream().map(Finding::status).toList());
        assertEquals("weight of 사과 in 하나 0.088046 EXPLAINED [TF]", summary(findings.get(2)));
    }

    @Test
    void blamesTheAnalyzerThatWouldGiveTheFigures() throws IOException {
        List<Finding> findings = run("""
                analyzer: sklearn
                model: sklearn
                documents: [사과 사과 배 감, 사과 배 감]
                figures:
                  - {document: d1, term: 사과, weight: 0.82}
                  - {document: d1, term: 배, weight: 0.41}
                """);
        assertEquals("weight of 사과 in d1 1 EXPLAINED [OTHER_ANALYZER]", summary(findings.get(0)));
        assertEquals("weight of 배 in d1 0 EXPLAINED [OTHER_ANALYZER]", summary(findings.get(1)));
    }

    @Test
    void buildsALargeCollectionFromCopies() throws IOException {
        List<Finding> findings = run("""
                analyzer: whitespace
                model: tfidf
                documents: {cats: {cat: 3, other: 97}, rest: other, blank: ""}
                copies: {cats: 10, rest: 990}
                figures: [{term: cat, document: cats, N: 1000, idf: 2, weight: 0.060}, {document: blank, L: 0}]
                """);
        assertEquals(
                List.of(Status.CONFIRMED),
                findings.stream().map(Finding::status).distinct().toList());
    }

    @Test
    void readsTheFileHoweverItWasSaved() throws IOException {
        String json = """
                {"Analyzer": "whitespace", "Model": "tfidf",
                \t"Documents": {"하나": "사과 사과 배 감", "002": "사과 포도", "no": "null"},
                \t"Figures": [{"term": "사과", "document": "하나", "TF": "2/4", "IDF": 0.176, "weight": 0.088},
                \t{"query": "사과 포도", "hits": ["002", "하나"]}, {"term": "null", "document": "no", "f": 1}]}
                """;
        for (byte[] bytes : List.of(
                SMALL.getBytes(UTF_8),
                ("\uFEFF" + SMALL.replace("\n", "\r\n\r\n")).getBytes(UTF_8),
                SMALL.replace('\n', '\r').getBytes(UTF_16),
                SMALL.getBytes(Charset.forName("x-windows-949")),
                Normalizer.normalize(SMALL, Normalizer.Form.NFD).getBytes(UTF_8),
                json.getBytes(UTF_8))) {
            List<Finding> findings = run(Files.write(folder.resolve("example.txt"), bytes));
            assertEquals(
                    5,
                    findings.stream()
                            .filter(finding -> finding.status() == Status.CONFIRMED)
                            .count(),
                    findings.toString());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            idf: 0.176     | idf: 0,176           | :8: unknown key "176"; inside braces
            idf: 0.176     | idf: about 0.2       | :8: 'about 0.2' is not a number
            idf: 0.176     | ifd: 0.176           | :8: unknown key "ifd"; the keys are
            idf: 0.176     | B: 1                 | :8: the model tfidf has no B
            document: 하나 | document: 둘         | :8: no document has the id "둘"
            document: 하나 | n: 2                 | :8: tf needs a term and a document
            , f: 1         | ''                   | :10: this entry states no figure
            002: 사과 포도 | 하나: 포도           | :5: the key "하나" is given twice
            002: 사과 포도 | 002: 제목: 포도      | :5: not valid YAML: mapping values are not allowed here; put text
            002: 사과 포도 | 002: {a: 999999999}  | :5: an example may have at most
            002: 사과 포도 | 002: *포도           | :5: YAML aliases are not read
            model: tfidf   | model: tfidf:log=3   | :2: illegal log value
            whitespace     | spaces               | :1: unknown analyzer
            """)
    void namesTheLineAndTheCause(String right, String wrong, String message) {
        String error = assertThrows(BadInputException.class, () -> run(SMALL.replace(right, wrong)))
                .getMessage();
        assertTrue(error.contains("example.yaml" + message), error);
    }

    @Test
    void refusesDeepNestingQuickly() {
        String error = assertThrows(BadInputException.class, () -> run("figures: " + "[".repeat(200_000)))
                .getMessage();
        assertTrue(error.contains("nests deeper than the limit"), error);
    }

    @Test
    void aDamagedFileIsReadOrRefusedWithItsName() throws IOException {
        Random random = new Random(6);
        int refused = 0;
        for (int i = 0; i < 400; i++) {
            StringBuilder text = new StringBuilder(SMALL);
            int at = random.nextInt(text.length());
            text.replace(
                    at, at + random.nextInt(12), String.valueOf("{}[]:,-\n\t \"'&!?|%\0".charAt(random.nextInt(18))));
            try {
                assertEquals(
                        1,
                        Verifiable.read(Files.writeString(folder.resolve("damaged.yaml"), text), null)
                                .size());
            } catch (BadInputException e) {
                assertTrue(
                        e.getMessage().contains("damaged.yaml")
                                && !e.getMessage().contains("\n"),
                        e.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 200, refused + " refused");
    }
}
