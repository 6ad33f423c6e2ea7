package org.jeoul.experiments.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jeoul.experiments.report.ResultTable.format;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.experiment.CollectionResult;
import org.jeoul.experiments.experiment.MovedQuery;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.experiment.SystemResult;
import org.jeoul.experiments.index.Highlighter;

/** Fills the page's template, which escapes every value but our own script and style. */
final class HtmlReport {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    /** A Korean query has dozens of terms, and each explanation a dozen lines. */
    private static final int TERMS_EXPLAINED = 12;

    private HtmlReport() {}

    static void write(Results results, Writer out) throws IOException {
        Measure measure = results.measures().getFirst();
        ResultTable table = ResultTable.of(results);
        Map<String, Object> page = Map.of(
                "header", table.header().subList(0, table.header().size() - 1),
                "rows", table.rows().stream().map(HtmlReport::row).toList(),
                "notes", table.notes(),
                "measure", measure,
                "versions", results.versions(),
                "collections",
                        results.collections().stream()
                                .map(c -> collection(c, measure))
                                .toList(),
                "data", JsonReport.tree(results, List.of(measure)).toString(),
                "style", resource("report.css"),
                "echarts", resource(ECHARTS),
                "script", resource("report.js"));
        new DefaultMustacheFactory()
                .compile(new StringReader(resource("report.mustache")), "report")
                .execute(out, page);
    }

    /** What a system ranked on goes under its name, where a wide table cannot scroll it out of sight. */
    private static Map<String, Object> row(List<String> cells) {
        return Map.of(
                "collection", cells.getFirst(),
                "system", cells.get(1),
                "figures", cells.subList(ResultTable.LABELS, cells.size() - 1),
                "rankedOn", cells.getLast());
    }

    private static Map<String, Object> collection(CollectionResult collection, Measure measure) {
        return Map.of(
                "name", collection.name(),
                "size",
                        (collection.documents() == 0 ? "" : format("%,d documents, ", collection.documents()))
                                + format(
                                        "%,d judged queries",
                                        collection.topics().size()),
                "warnings", collection.warnings(),
                "systems",
                        collection.systems().stream()
                                .filter(system -> !system.moved().isEmpty())
                                .map(system -> system(system, measure))
                                .toList());
    }

    private static Map<String, Object> system(SystemResult system, Measure measure) {
        List<Map<String, Object>> moved = new ArrayList<>();
        for (MovedQuery query : system.moved()) {
            double change = query.system().value() - query.baseline().value();
            moved.add(Map.of(
                    "id", query.topic().id(),
                    "text", query.topic().text(),
                    "change", format("%+.4f", change),
                    "outcome", change > 0 ? "win" : "loss",
                    "first", moved.isEmpty(),
                    "sides", List.of(side(query.baseline(), measure), side(query.system(), measure))));
        }
        return Map.of(
                "name",
                system.name(),
                "baseline",
                system.moved().getFirst().baseline().name(),
                "moved",
                moved);
    }

    private static Map<String, Object> side(MovedQuery.Side side, Measure measure) {
        return Map.of(
                "name", side.name(),
                "value", measure.format(side.value()),
                "hits", side.hits().stream().map(HtmlReport::hit).toList());
    }

    private static Map<String, Object> hit(MovedQuery.ExplainedHit hit) {
        Double grade = hit.grade();
        return Map.of(
                "rank", hit.rank(),
                "id", hit.id(),
                "score", format("%.4f", hit.score()),
                "grade", grade == null ? "not judged" : "grade " + Judgements.format(grade),
                "gains", grade != null && grade > 0,
                "pieces", pieces(hit.snippet()),
                "explanation", shortened(hit.explanation()).toString());
    }

    /** Cuts a snippet into plain and matching text. Single syllables would mark nearly everything. */
    private static List<Map<String, Object>> pieces(Highlighter.Snippet snippet) {
        List<Map<String, Object>> pieces = new ArrayList<>();
        pieces.add(piece(snippet.cutBefore() ? "…" : "", false));
        int done = 0;
        for (Highlighter.Match match : snippet.matches()) {
            if (match.end() > done) {
                int start = Math.max(done, match.start());
                pieces.add(piece(snippet.text().substring(done, start), false));
                pieces.add(piece(snippet.text().substring(start, match.end()), true));
                done = match.end();
            }
        }
        pieces.add(piece(snippet.text().substring(done) + (snippet.cutAfter() ? "…" : ""), false));
        return pieces;
    }

    private static Map<String, Object> piece(String text, boolean matches) {
        return Map.of("piece", text, "matches", matches);
    }

    /** Puts the heaviest terms of a sum first, and the lightest into one line. */
    private static Explanation shortened(Explanation node) {
        List<Explanation> details = Arrays.stream(node.getDetails())
                .map(HtmlReport::shortened)
                .collect(Collectors.toCollection(ArrayList::new));
        if (node.getDescription().equals("sum of:")) {
            details.sort(Comparator.comparingDouble(detail -> -detail.getValue().doubleValue()));
            if (details.size() > TERMS_EXPLAINED) {
                List<Explanation> rest = details.subList(TERMS_EXPLAINED, details.size());
                Explanation sum = Explanation.match(
                        (float) rest.stream()
                                .mapToDouble(detail -> detail.getValue().doubleValue())
                                .sum(),
                        "lighter terms, " + rest.size() + " in all");
                rest.clear();
                details.add(sum);
            }
        }
        return node.isMatch() ? Explanation.match(node.getValue(), node.getDescription(), details) : node;
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = IOUtils.requireResourceNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
