package org.jeoul.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.search.Explanation;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.Highlighter.Match;
import org.jeoul.experiments.index.Highlighter.Snippet;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.TextQuery;

/**
 * Prints what {@code search} finds.
 *
 * @param wholeTrees whether a table is followed by whole explanations, and not by a row for each term
 * @param manyQueries whether a table needs its query above it
 * @param colourOut the same stream as {@code out}, for the marks in a table
 */
record HitPrinter(
        Format format,
        boolean wholeTrees,
        boolean manyQueries,
        PrintWriter out,
        PrintWriter colourOut,
        PrintWriter err) {
    private static final int TABLE_SNIPPET_LENGTH = 50;
    private static final int JSON_SNIPPET_LENGTH = 200;

    enum Format {
        TABLE,
        JSON,
        TREC
    }

    /**
     * All that there is to print about a query.
     *
     * @param searcher the one whose model scored this query
     * @param explanations one for each hit, or none at all
     */
    record Answer(
            Topic topic, ModelSearcher searcher, TextQuery query, List<Hit> hits, List<Explanation> explanations) {
        boolean isRespelled() {
            return !query.text().equals(topic.text());
        }

        List<Snippet> snippets(int length) throws IOException {
            return hits.isEmpty() ? List.of() : searcher.highlighter(query).snippets(hits, length);
        }
    }

    void print(Answer answer) throws IOException {
        switch (format) {
            case TABLE -> printTable(answer);
            case JSON -> printJson(answer);
            case TREC -> printRun(answer);
        }
    }

    /** Answers a query with what was wrong with it, where its hits would stand if the format has room. */
    void printError(String queryId, String message) throws IOException {
        switch (format) {
            case TABLE -> out.println("error: " + Table.printable(message) + System.lineSeparator());
            case JSON ->
                out.println(
                        Json.MAPPER.createObjectNode().put("query_id", queryId).put("error", message));
            case TREC -> err.println("jeoul: " + Table.printable(message));
        }
    }

    static String searchedInstead(String text) {
        return "searched instead for: " + Table.printable(text);
    }

    private void printRun(Answer answer) throws IOException {
        String id = answer.topic().id();
        if (answer.isRespelled()) {
            err.println("jeoul: query " + Table.printable(id) + ": "
                    + searchedInstead(answer.query().text()));
        }
        int rank = 0;
        for (Hit hit : answer.hits()) {
            TrecFormat.writeHit(out, id, hit.id(), ++rank, hit.score(), "jeoul");
        }
    }

    private void printTable(Answer answer) throws IOException {
        if (manyQueries) {
            out.println(Table.printable(
                    "query " + answer.topic().id() + ": " + answer.topic().text()));
        }
        if (answer.isRespelled()) {
            out.println(searchedInstead(answer.query().text()));
        }
        List<Hit> hits = answer.hits();
        List<Snippet> snippets = answer.snippets(TABLE_SNIPPET_LENGTH);
        Table table = new Table("rank", "score", "id", "snippet").alignRight(0, 1);
        for (int i = 0; i < hits.size(); i++) {
            Hit hit = hits.get(i);
            table.row(
                    i + 1, String.format(Locale.ROOT, "%.4f", hit.score()), hit.id(), Highlights.mark(snippets.get(i)));
        }
        if (hits.isEmpty()) {
            out.println("no document matches");
        } else {
            table.print(colourOut);
        }
        for (int i = 0; i < answer.explanations().size(); i++) {
            out.println();
            new ScorePrinter(out, wholeTrees)
                    .print(
                            (i + 1) + ". " + hits.get(i).id(),
                            answer.searcher().model(),
                            answer.explanations().get(i));
        }
        if (manyQueries) {
            out.println();
        }
    }

    /** One object on one line for each query. */
    private void printJson(Answer answer) throws IOException {
        List<Snippet> snippets = answer.snippets(JSON_SNIPPET_LENGTH);
        try (JsonGenerator json = Json.MAPPER.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("query_id", answer.topic().id());
            json.writeStringField("query", answer.topic().text());
            if (answer.isRespelled()) {
                json.writeStringField("searched", answer.query().text());
            }
            json.writeStringField("model", answer.searcher().model().toString());
            json.writeArrayFieldStart("hits");
            for (int i = 0; i < answer.hits().size(); i++) {
                Hit hit = answer.hits().get(i);
                Document document = answer.searcher().index().document(hit.doc());
                json.writeStartObject();
                json.writeNumberField("rank", i + 1);
                json.writeStringField("id", hit.id());
                json.writeNumberField("score", hit.score());
                json.writeStringField("title", document.title());
                json.writeStringField("text", document.text());
                json.writeObjectField("metadata", document.metadata());
                writeSnippet(json, snippets.get(i));
                if (!answer.explanations().isEmpty()) {
                    json.writeFieldName("explanation");
                    writeExplanation(json, answer.explanations().get(i));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        out.println();
    }

    private static void writeSnippet(JsonGenerator json, Snippet snippet) throws IOException {
        json.writeStringField("snippet", snippet.text());
        json.writeArrayFieldStart("matches");
        for (Match match : snippet.matches()) {
            json.writeStartObject();
            json.writeNumberField("start", match.start());
            json.writeNumberField("end", match.end());
            json.writeStringField("evidence", match.evidence().name().toLowerCase(Locale.ROOT));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** In the shape that Elasticsearch and OpenSearch give it, which {@code verify} reads. */
    private static void writeExplanation(JsonGenerator json, Explanation node) throws IOException {
        json.writeStartObject();
        json.writeObjectField("value", node.getValue());
        json.writeStringField("description", node.getDescription());
        json.writeArrayFieldStart("details");
        for (Explanation detail : node.getDetails()) {
            writeExplanation(json, detail);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** Loads Jackson only when it is needed. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .build();
    }
}
