package org.jeoul.cli;

import java.util.List;
import java.util.Map;
import org.jeoul.experiments.corpus.Metadata;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Filter;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** A query with the settings that its own record may give: the keys {@code k} and {@code filter}. */
record SearchRequest(Topic topic, int k, Filter filter) {
    private static final String FILTER = "filter";

    static SearchRequest of(Topic topic, int defaultK) {
        try {
            return new SearchRequest(topic, k(topic, defaultK), filter(topic));
        } catch (BadInputException e) {
            throw new BadInputException("query " + BadInputException.quote(topic.id()) + ": " + e.getMessage());
        }
    }

    private static int k(Topic topic, int defaultK) {
        List<String> given = Metadata.strings(topic.metadata(), "k");
        String k = given == null ? "" : String.join(",", given);
        if (!k.matches("([1-9]\\d{0,8})?")) {
            throw new BadInputException("k must be a whole number from 1, not " + BadInputException.quote(k));
        }
        return k.isEmpty() ? defaultK : Integer.parseInt(k);
    }

    private static Filter filter(Topic topic) {
        for (String key : topic.metadata().keySet()) {
            // To pass over a misspelt filter would show documents that it was meant to hide.
            if (key.matches("(?i)filters?|where") && !key.equals(FILTER)) {
                throw new BadInputException("a filter's key is \"filter\", not " + BadInputException.quote(key));
            }
        }
        return filter(topic.metadata().get(FILTER));
    }

    private static Filter filter(@Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            return Filter.of(object);
        }
        if (value instanceof List<?> pairs) {
            return Filter.parse(pairs.stream().map(String::valueOf).toList());
        }
        return value == null || value.equals("") ? Filter.NONE : Filter.parse(List.of(value.toString()));
    }
}
