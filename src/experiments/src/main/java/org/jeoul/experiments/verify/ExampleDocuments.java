package org.jeoul.experiments.verify;

import static org.jeoul.experiments.io.BadInputException.quote;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/**
 * The documents of a worked example.
 *
 * @param named those that figures may refer to, by id
 * @param all those, followed by their further copies
 */
record ExampleDocuments(Map<String, Document> named, List<Document> all) {
    static final int MAX_DOCUMENTS = 1_000_000;
    static final int MAX_CHARACTERS = 50_000_000;

    static ExampleDocuments read(Item documents, @Nullable Item copies) {
        Map<String, Item> texts = new LinkedHashMap<>();
        if (documents.list() != null) {
            documents.list().forEach(text -> texts.put("d" + (texts.size() + 1), text));
        } else {
            texts.putAll(documents.entries("documents"));
        }
        if (texts.isEmpty()) {
            throw documents.error("an example needs at least one document");
        }
        Map<String, Document> named = new LinkedHashMap<>();
        long characters = 0;
        for (Map.Entry<String, Item> entry : texts.entrySet()) {
            Item item = entry.getValue();
            String text = text(item, MAX_CHARACTERS - characters);
            characters += text.length();
            named.put(
                    entry.getKey(), new Document(entry.getKey(), "", text, null, new Place(item.file(), item.line())));
        }
        List<Document> all = new ArrayList<>(named.values());
        for (Map.Entry<String, Item> entry :
                (copies == null ? Map.<String, Item>of() : copies.entries("copies")).entrySet()) {
            Item item = entry.getValue();
            Document original = find(named, entry.getKey(), item);
            int count = count(item, 1);
            characters += (count - 1L) * original.text().length();
            if (count - 1 > MAX_DOCUMENTS - all.size() || characters > MAX_CHARACTERS) {
                throw item.error(tooLarge());
            }
            for (int copy = 2; copy <= count; copy++) {
                all.add(new Document(original.id() + " #" + copy, "", original.text(), null, original.place()));
            }
        }
        return new ExampleDocuments(named, all);
    }

    static Document find(Map<String, Document> named, String id, Item place) {
        Document document = named.get(id);
        if (document == null) {
            List<String> ids = named.keySet().stream().limit(10).toList();
            throw place.error("no document has the id " + quote(id) + "; there are " + String.join(", ", ids)
                    + (named.size() > ids.size() ? " and more" : ""));
        }
        return document;
    }

    /** A document is its text, or its terms with their counts. */
    private static String text(Item item, long room) {
        if (item.map() == null) {
            return item.isBlank() ? "" : item.text("a document");
        }
        StringBuilder text = new StringBuilder();
        item.map().forEach((term, times) -> {
            int count = count(times, 0);
            if (text.length() + (term.length() + 1L) * count > room) {
                throw times.error(tooLarge());
            }
            text.repeat(term + " ", count);
        });
        return text.toString();
    }

    private static int count(Item item, int least) {
        String text = item.text("a count");
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
            throw item.error("a count must be a whole number from " + least + " to 999999999, not " + quote(text));
        }
        return Integer.parseInt(text);
    }

    private static String tooLarge() {
        return "an example may have at most " + MAX_DOCUMENTS + " documents and " + MAX_CHARACTERS + " characters";
    }
}
