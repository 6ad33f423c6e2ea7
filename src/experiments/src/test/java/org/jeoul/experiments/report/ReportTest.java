package org.jeoul.experiments.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jeoul.experiments.eval.SignificanceTest;
import org.jeoul.experiments.experiment.Experiment;
import org.jeoul.experiments.experiment.Fixtures;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.experiment.TestCollection;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    /** Would rename the page, if it were taken for markup. */
    private static final String MARKUP =
            "</script><script>document.title='ran'</script>'><img/src/onerror=document.title=1>";

    private static final String NAME = "=1+1|<b>";

    @TempDir
    static Path folder;

    private static Results results;

    /** Without length normalisation the long document comes first, and with it the short, relevant one. */
    @BeforeAll
    static void runExperiment() throws IOException {
        TestCollection files = Fixtures.write(
                folder,
                List.of(
                        "{\"_id\":\"<img/src=id>\",\"text\":\"보증금 보증금 " + MARKUP + " 가 나 다 라 마 바 사\"}",
                        "{\"_id\":\"short\",\"text\":\"보증금\"}"),
                List.of("{\"_id\":\"q\",\"text\":\"보증금 \\\"" + MARKUP + "\"}"),
                List.of("q short 1"));
        results = new Experiment(new TestCollection(NAME, files.corpus(), files.queries(), files.judgements()))
                .analyzers("whitespace")
                .models("bm25:b=0", "bm25:b=1")
                .measures("recip_rank")
                .heatMap(true)
                .run();
    }

    @Test
    void inABrowserTheChartsDrawAndMarkupStaysText() throws IOException, InterruptedException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(bin -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(bin, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || "true".equals(System.getenv("CI")), "chromium is not on the PATH");
        Path page = folder.resolve("report.html");
        ReportFormat.HTML.write(results, page);

        String dom = render(chromium.orElseThrow(), page);
        assertTrue(dom.contains("<title>Jeoul experiment</title>"));
        String shown = dom.substring(dom.indexOf("<h1>"), dom.indexOf("<footer"));
        assertFalse(shown.contains("<img") || shown.contains("<script"));
        assertTrue(shown.contains("<mark>보증금</mark> &lt;/script&gt;&lt;script&gt;document.title='ran'"));
        assertTrue(shown.contains("idf, computed as"));
        assertTrue(shapes(shown, "curves", "<path") >= 22, "eleven points for each of two systems");
        assertTrue(shapes(shown, "recall", "<path") >= 24, "twelve ranks for each of two systems");
        assertTrue(shown.contains("<small>ranked on words</small>") && dom.contains("trec_eval 10.0"));
        assertTrue(shapes(shown, "heat", "<path") >= 100, "a cell for each point");
        assertEquals(1, shapes(shown, "changes", "fill=\"#1668b5\""), "one win");
    }

    @Test
    void thePageLoadsNothing() throws IOException {
        String html = text(ReportFormat.HTML);
        assertTrue(html.contains("default-src 'none'"));
        String markup = html.replaceAll("(?s)<script>.*?</script>", "");
        assertFalse(markup.contains("src=") || markup.contains("href=") || markup.contains("url("));
    }

    @Test
    void csvHoldsNoFormula() throws IOException {
        try (CSVParser csv = CSVParser.parse(
                text(ReportFormat.CSV), CSVFormat.RFC4180.builder().setHeader().get())) {
            CSVRecord second = csv.getRecords().get(1);
            assertEquals("'" + NAME, second.get("collection"));
            assertEquals(List.of("1.0", "0.5"), List.of(second.get("value"), second.get("difference")));
            assertEquals("words", second.get("ranked_on"));
        }
    }

    @Test
    void markdownKeepsItsColumns() throws IOException {
        assertTrue(text(ReportFormat.MARKDOWN).contains("| =1+1\\|\\<b\\> | whitespace bm25:b=1 | 1.0000 | +0.5000 |"));
    }

    /** The second run wins each of six queries, which two of the 64 choices of signs would do. */
    @Test
    void latexMarksTheBestAndTheSignificantAndKeepsNamesAsText() throws IOException {
        StringBuilder judged = new StringBuilder();
        StringBuilder poor = new StringBuilder();
        for (int query = 0; query < 6; query++) {
            judged.append(query + " a 1\n");
            poor.append(query + " b 1\n" + query + " a 2\n");
        }
        Results runs = Experiment.ofJudgements(Files.writeString(folder.resolve("50%_b.qrels"), judged), null)
                .runs(
                        Files.writeString(folder.resolve("[a]&{b}#^~$--.txt"), poor),
                        Files.writeString(folder.resolve("good.txt"), judged))
                .measures("recip_rank", "recall.2")
                .test(SignificanceTest.RANDOMIZATION)
                .run();
        StringWriter latex = new StringWriter();
        ReportFormat.of(Path.of("table.tex")).write(runs, latex);
        String name = "{[}a]\\&\\{b\\}\\#\\textasciicircum{}\\textasciitilde{}\\$-{}-";
        assertLinesMatch(
                List.of(
                        ">> the opening >>",
                        ".caption.*paired randomization test.*",
                        ">> the tabular >>",
                        "System & Ranked on & MRR & R@2 \\\\",
                        "\\midrule",
                        "\\multicolumn{4}{l}{\\emph{50\\%\\_b}} \\\\",
                        name + " & the run " + name + ".txt & 0.5000 & \\textbf{1.0000} \\\\",
                        "good & the run good.txt & \\textbf{1.0000}$^\\dagger$ & \\textbf{1.0000} \\\\",
                        ">> the closing >>"),
                latex.toString().lines().toList());
        assertTrue(text(ReportFormat.LATEX).contains("=1+1\\textbar{}\\textless{}b\\textgreater{}"));
    }

    @Test
    void jsonHasEachQuerysFigure() throws IOException {
        JsonNode systems = new ObjectMapper().readTree(text(ReportFormat.JSON)).at("/collections/0/systems");
        assertEquals(0.5, systems.at("/0/perQuery/recip_rank/0").asDouble());
        assertEquals(1, systems.at("/1/comparisons/recip_rank/wins").asInt());
        assertEquals("words", systems.at("/0/rankedOn").asText());
        assertEquals(0, systems.at("/0/recallAt/1").asDouble(-1));
        assertEquals(1, systems.at("/0/recallAt/2").asDouble());
    }

    private static String text(ReportFormat format) throws IOException {
        StringWriter out = new StringWriter();
        format.write(results, out);
        return out.toString();
    }

    private static long shapes(String dom, String chart, String shape) {
        Matcher svg =
                Pattern.compile("(?s)class=\"chart " + chart + "\".*?</svg>").matcher(dom);
        assertTrue(svg.find(), chart + " was not drawn");
        return Pattern.compile(shape).matcher(svg.group()).results().count();
    }

    private static String render(Path chromium, Path page) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // it will not start as root otherwise
        }
        Path dom = folder.resolve("dom.html");
        Path log = folder.resolve("chromium.log");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertTrue(browser.waitFor(2, TimeUnit.MINUTES), "chromium did not finish");
        } finally {
            browser.destroyForcibly();
        }
        assertEquals(0, browser.exitValue(), Files.readString(log));
        return Files.readString(dom);
    }
}
