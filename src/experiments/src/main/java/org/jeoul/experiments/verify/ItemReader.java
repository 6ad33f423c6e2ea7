package org.jeoul.experiments.verify;

import static org.jeoul.experiments.io.BadInputException.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads JSON or YAML into {@link Item}s. */
final class ItemReader {
    /** An explanation of 250 levels takes two for each, and a response wraps it in some more. */
    static final int MAX_NESTING = 600;

    /** Bounds the memory. A response of this many values explains some 20,000 matching terms. */
    static final int MAX_VALUES = 1_000_000;

    private final Path file;
    private final JsonParser parser;
    private int values;

    private ItemReader(Path file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    /** Returns the file's top-level values. It is JSON if it begins like JSON and its name does not say YAML. */
    static List<Item> read(Path file, @Nullable Charset encoding) throws IOException {
        return parse(file, TextFile.readString(file, encoding));
    }

    static List<Item> parse(Path file, String text) throws IOException {
        String extension = TextFile.extension(file);
        String start = text.stripLeading();
        boolean json = extension.contains("json")
                || (!extension.matches("ya?ml") && (start.startsWith("{") || start.startsWith("[")));
        JsonParser parser = (json ? json() : yaml()).createParser(text);
        try (parser) {
            ItemReader reader = new ItemReader(file, parser);
            List<Item> roots = new ArrayList<>();
            while (parser.nextToken() != null) {
                roots.add(reader.item(1));
            }
            return roots;
        } catch (JsonProcessingException e) {
            throw explain(file, json, e, parser);
        }
    }

    /** Kibana's console puts comment lines above a response. */
    private static JsonFactory json() {
        return JsonFactory.builder().enable(JsonReadFeature.ALLOW_YAML_COMMENTS).build();
    }

    private static JsonFactory yaml() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(TextFile.MAX_RECORD_LENGTH);
        return YAMLFactory.builder().loaderOptions(options).build();
    }

    private static BadInputException explain(Path file, boolean json, JsonProcessingException e, JsonParser parser) {
        if (e.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
            String problem = String.valueOf(yaml.getProblem());
            String advice = problem.contains("mapping values") ? "; put text that holds ': ' in quotes" : "";
            return new BadInputException(
                    file, yaml.getProblemMark().getLine() + 1L, "not valid YAML: " + firstLine(problem) + advice);
        }
        long line = Math.max(1, (e.getLocation() != null ? e.getLocation() : parser.currentLocation()).getLineNr());
        String problem = firstLine(e.getOriginalMessage()).replaceFirst(" \\((start marker|for \\w+ starting).*", "");
        return new BadInputException(file, line, "not valid " + (json ? "JSON: " : "YAML: ") + problem);
    }

    private static String firstLine(String message) {
        return message.lines().findFirst().orElse("");
    }

    private Item item(int depth) throws IOException {
        long line = line();
        if (depth > MAX_NESTING) {
            throw new BadInputException(file, line, "nests deeper than the limit of " + MAX_NESTING + " levels");
        }
        if (++values > MAX_VALUES) {
            throw new BadInputException(file, line, "holds more than the limit of " + MAX_VALUES + " values");
        }
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw new BadInputException(file, line, "YAML aliases are not read; put text that starts with * in quotes");
        }
        return switch (parser.currentToken()) {
            case START_ARRAY -> new Item(file, line, null, list(depth), null);
            case START_OBJECT -> new Item(file, line, null, null, map(depth));
            case VALUE_NULL -> new Item(file, line, isWordNull() ? parser.getText() : null, null, null);
            default -> new Item(file, line, parser.getText(), null, null);
        };
    }

    /** In an example, null is a term like any other. */
    private boolean isWordNull() throws IOException {
        return parser instanceof YAMLParser && "null".equalsIgnoreCase(parser.getText());
    }

    private List<Item> list(int depth) throws IOException {
        List<Item> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(item(depth + 1));
        }
        return items;
    }

    private Map<String, Item> map(int depth) throws IOException {
        Map<String, Item> entries = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = Normalizer.normalize(parser.currentName(), Normalizer.Form.NFC);
            if (entries.containsKey(key)) {
                throw new BadInputException(file, line(), "the key " + quote(key) + " is given twice");
            }
            parser.nextToken();
            // A hit's own document may hold anything, even what looks like an explanation.
            if (key.equals("_source")) {
                parser.skipChildren();
            } else {
                entries.put(key, item(depth + 1));
            }
        }
        return entries;
    }

    private long line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
