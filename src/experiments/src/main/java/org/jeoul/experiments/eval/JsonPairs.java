package org.jeoul.experiments.eval;

import static org.jeoul.experiments.io.BadInputException.quote;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Streams the JSON forms of runs and judgements: {@code {"query": {"document": number}}} as ranx and BEIR save them,
 * {@code {"query": ["document"]}}, and records such as MTEB's, on a line each or in an array.
 */
final class JsonPairs {
    private static final Pattern START = Pattern.compile("\\s*(\\[\\s*)?(\\{\\s*[\"}]|])");

    /** Python writes Infinity. Ids are keys here, and too many to be worth pooling. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final TextFile file;
    private final JsonParser parser;
    private final PairFile pairs;
    private PairFile.@Nullable Table lastTable;

    private JsonPairs(TextFile file, JsonParser parser, PairFile pairs) {
        this.file = file;
        this.parser = parser;
        this.pairs = pairs;
    }

    static boolean isJson(TextFile file) throws IOException {
        return START.matcher(file.peek()).lookingAt();
    }

    static void read(TextFile file, PairFile pairs) throws IOException {
        try (JsonParser parser = JSON.createParser(file)) {
            JsonPairs reader = new JsonPairs(file, parser, pairs);
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    reader.readObject();
                } else if (!token.isStructStart() && !token.isStructEnd()) {
                    throw file.error("expected a JSON object, but found " + quote(parser.getText()));
                }
            }
        } catch (JacksonException e) {
            throw file.error("not valid JSON: " + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", ""));
        }
    }

    /** An object is one record if it starts like one; else its keys are queries. */
    private void readObject() throws IOException {
        if (parser.nextToken() == JsonToken.END_OBJECT) {
            return;
        }
        String firstKey = parser.currentName();
        if (parser.nextToken().isScalarValue() || PairColumns.ID_NAMES.contains(firstKey)) {
            readRecord();
            return;
        }
        do {
            readQuery(parser.currentName());
        } while (parser.nextValue() != JsonToken.END_OBJECT);
    }

    private void readQuery(String query) throws IOException {
        file.startRecord();
        if (!parser.currentToken().isStructStart()) {
            throw file.error("query " + quote(query) + " needs an object of documents, or a list of them");
        }
        boolean isList = parser.isExpectedStartArrayToken();
        pairs.addQuery(query.strip());
        for (int rank = 1; !parser.nextValue().isStructEnd(); rank++) {
            String document = isList ? scalar() : parser.currentName();
            pairs.addChecked(new PairFile.Pair(query, document, isList ? pairs.valueInList(rank) : scalar()), place());
        }
    }

    /** A list of documents makes a row of each. */
    private void readRecord() throws IOException {
        file.startRecord();
        Place place = place();
        List<String> keys = new ArrayList<>();
        List<List<String>> values = new ArrayList<>();
        do {
            keys.add(parser.currentName());
            values.add(scalars());
        } while (parser.nextValue() != JsonToken.END_OBJECT);
        if (lastTable == null || !lastTable.columns().names().equals(keys)) {
            lastTable = pairs.table(new PairColumns(keys, place));
        }
        List<String> row = new ArrayList<>();
        values.forEach(value -> row.add(value.size() == 1 ? value.getFirst() : ""));
        for (String document : values.get(lastTable.document())) {
            row.set(lastTable.document(), document);
            pairs.addRow(lastTable, row, place);
        }
    }

    /** The value or, of a list, its elements. What is nested deeper, or null, is an empty cell. */
    private List<String> scalars() throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            return List.of(cell());
        }
        List<String> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(cell());
        }
        return elements;
    }

    private String cell() throws IOException {
        return parser.skipChildren().currentToken().isStructEnd() || parser.hasToken(JsonToken.VALUE_NULL)
                ? ""
                : parser.getText();
    }

    private String scalar() throws IOException {
        String text = cell();
        if (text.isBlank()) {
            throw file.error("expected a document with its number, as in {\"q1\": {\"d1\": 1}}");
        }
        return text;
    }

    private Place place() {
        return new Place(file.path(), file.line());
    }
}
