package org.jeoul.experiments.verify;

import static org.jeoul.experiments.io.BadInputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Figure;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jspecify.annotations.Nullable;

/** Turns the nested lists of a worked example into flat groups of claims. */
final class ExampleParser {
    static final int MAX_FIGURES = 10_000;

    /** Claims that share their documents, analyzer and model, and so are evidence about each other. */
    record Group(String note, ExampleDocuments documents, Analysis analysis, Model model, List<Claim> claims) {}

    /** These hold for everything below the entry that gives them. */
    private static final List<String> SETTINGS =
            List.of("analyzer", "model", "documents", "copies", "document", "term", "query");

    private static final List<String> VALUES =
            Stream.concat(Figure.SYMBOLS.stream(), Claim.LISTS.stream()).toList();
    private static final List<String> KEYS = Stream.of(List.of("title", "source", "note", "figures"), SETTINGS, VALUES)
            .flatMap(List::stream)
            .toList();
    private static final Pattern MISPRINT = Pattern.compile("(?i)\\(misprint\\)$");

    private final List<Group> groups = new ArrayList<>();
    private final Map<String, Analysis> analyses = new HashMap<>();
    private @Nullable Group open;
    private int claims;

    private ExampleParser() {}

    static boolean isExample(Item root) {
        return root.map() != null && root.map().keySet().stream().anyMatch(key -> key.matches("(?i)documents|figures"));
    }

    static WorkedExample parse(Item root) {
        Map<String, Item> top = entries(root);
        if (!top.containsKey("figures")) {
            throw root.error("a worked example needs a list of figures");
        }
        ExampleParser parser = new ExampleParser();
        parser.entry(root, Map.of(), null, "");
        return new WorkedExample(text(top, "title"), text(top, "source"), parser.groups);
    }

    private void entry(Item item, Map<String, Item> inherited, @Nullable ExampleDocuments outer, String outerNote) {
        Map<String, Item> own = entries(item);
        Map<String, Item> settings = new HashMap<>(inherited);
        if (own.containsKey("term") || own.containsKey("query")) {
            settings.keySet().removeAll(List.of("term", "query"));
        }
        SETTINGS.stream().filter(own::containsKey).forEach(key -> settings.put(key, own.get(key)));
        Item texts = own.get("documents");
        if (texts == null && own.containsKey("copies")) {
            throw item.error("copies must stand beside the documents that they repeat");
        }
        ExampleDocuments documents = texts == null ? outer : ExampleDocuments.read(texts, own.get("copies"));
        String note = own.containsKey("note") ? text(own, "note") : outerNote;
        List<String> symbols = own.keySet().stream().filter(VALUES::contains).toList();
        for (String symbol : symbols) {
            if (documents == null) {
                throw item.error("these figures have no documents");
            }
            add(group(note, documents, settings), claim(symbol, own.getOrDefault(symbol, item), settings, documents));
        }
        Item figures = own.get("figures");
        if (figures == null && symbols.isEmpty()) {
            throw item.error("this entry states no figure; give one of " + String.join(", ", VALUES));
        }
        if (figures != null) {
            if (figures.items("figures").isEmpty()) {
                throw figures.error("the list of figures is empty");
            }
            open = null;
            figures.items("figures").forEach(figure -> entry(figure, settings, documents, note));
            open = null;
        }
    }

    private void add(Group group, Claim claim) {
        if (++claims > MAX_FIGURES) {
            throw claim.place().error("an example may have at most " + MAX_FIGURES + " figures");
        }
        group.claims.add(claim);
    }

    @SuppressWarnings("ReferenceEquality") // documents that are written once are read once
    private Group group(String note, ExampleDocuments documents, Map<String, Item> settings) {
        Item analyzer = settings.get("analyzer");
        Analysis analysis = analyzer == null
                ? analyses.computeIfAbsent(Analysis.DEFAULT_NAME, Analysis::named)
                : analyzer.parse("analyzer", name -> analyses.computeIfAbsent(name, Analysis::named));
        Item given = settings.get("model");
        Model model = given == null ? Models.parse("bm25") : model(given);
        Group group = open;
        if (group == null
                || !(group.note.equals(note) && group.documents == documents)
                || !(group.analysis == analysis && group.model.equals(model))) {
            group = new Group(note, documents, analysis, model, new ArrayList<>());
            groups.add(group);
            open = group;
        }
        return group;
    }

    private static Model model(Item given) {
        Model model = given.parse("model", Models::parse);
        if (model.feedback().isPresent()) {
            throw given.error("a worked example cannot use rm3: write the expanded query instead");
        }
        if (!model.hasWeighting()) {
            throw given.error("a worked example needs a model with a tf and an idf, and " + model + " has none");
        }
        if (!model.forQuery("").equals(model)) {
            throw given.error("a worked example cannot use k1_long or b_long: give the k1 and b that apply");
        }
        return model;
    }

    private static Claim claim(String symbol, Item value, Map<String, Item> settings, ExampleDocuments documents) {
        Item id = settings.get("document");
        String document = id == null
                ? null
                : ExampleDocuments.find(documents.named(), id.text("document"), id)
                        .id();
        String term = optional(settings, "term");
        String query = optional(settings, "query");
        if (term != null && query != null) {
            throw value.error("a figure is about a term or a query, not both");
        }
        String needs = switch (symbol) {
            case "score" -> document == null || (query == null && term == null) ? "a query and a document" : "";
            case "weight", "tf", "f" -> document == null || term == null ? "a term and a document" : "";
            case "idf", "n" -> term == null ? "a term" : "";
            case "L", "B", "norm" -> document == null ? "a document" : "";
            case "tokens" -> document == null && query == null ? "a document or a query" : "";
            case "hits" -> query == null && term == null ? "a query" : "";
            default -> "";
        };
        if (!needs.isEmpty()) {
            throw value.error(symbol + " needs " + needs);
        }
        boolean ofDocument = symbol.matches("score|weight|tf|f|L|B|norm") || (symbol.equals("tokens") && query == null);
        document = ofDocument ? document : null;
        term = symbol.matches("score|weight|tf|f|idf|n|hits") ? term : null;
        query = symbol.matches("score|tokens|hits") ? query : null;
        if (Claim.LISTS.contains(symbol) && (value.list() != null || !symbol.equals("vocabulary"))) {
            List<String> words = new ArrayList<>(value.items(symbol).stream()
                    .map(word -> word.text("a word"))
                    .toList());
            boolean misprint = words.removeIf(word -> word.equalsIgnoreCase("(misprint)"));
            return new Claim(value, symbol, document, term, query, null, words, misprint);
        }
        Matcher marker = MISPRINT.matcher(value.text(symbol));
        boolean misprint = marker.find();
        String printed = marker.replaceFirst("").strip();
        boolean noMatch = symbol.equals("score") && printed.equalsIgnoreCase(Claim.NO_MATCH);
        PrintedNumber number = noMatch ? null : value.parse(symbol, unused -> PrintedNumber.parse(printed));
        return new Claim(value, symbol, document, term, query, number, List.of(), misprint);
    }

    /** Returns the entries under their proper keys. Case matters only where it tells n from N. */
    private static Map<String, Item> entries(Item item) {
        Map<String, Item> entries = new LinkedHashMap<>();
        item.entries("an entry").forEach((key, value) -> {
            String known = key.length() == 1 ? key : key.toLowerCase(Locale.ROOT);
            if (!KEYS.contains(known)) {
                throw value.error("unknown key " + quote(key)
                        + (value.isBlank()
                                ? "; inside braces, put a value that holds a comma in quotes, and write decimals with a point"
                                : "; the keys are " + String.join(", ", KEYS)));
            }
            if (entries.put(known, value) != null) {
                throw value.error("the key " + quote(known) + " is given twice");
            }
        });
        return entries;
    }

    private static @Nullable String optional(Map<String, Item> entries, String key) {
        Item item = entries.get(key);
        return item == null ? null : item.text(key);
    }

    private static String text(Map<String, Item> entries, String key) {
        Item item = entries.get(key);
        return item == null || item.isBlank() ? "" : item.text(key).strip();
    }
}
