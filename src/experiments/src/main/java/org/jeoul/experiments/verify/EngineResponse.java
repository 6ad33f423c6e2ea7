package org.jeoul.experiments.verify;

import static org.jeoul.experiments.io.BadInputException.quote;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.apache.lucene.search.Explanation;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.similarity.compare.Recomputation;
import org.jspecify.annotations.Nullable;

/** Finds the explanations in a response, wherever it keeps them: in hits, inner hits, aggregations or at the top. */
final class EngineResponse {
    private static final int MAX_NUMBER_LENGTH = 60;

    private final List<EngineHit> hits = new ArrayList<>();
    private @Nullable Item unexplained;
    private @Nullable Item missing;
    private @Nullable Item empty;

    private EngineResponse() {}

    static List<EngineHit> hits(Path file, List<Item> roots) {
        EngineResponse response = new EngineResponse();
        for (Item root : roots) {
            refuseFailure(root);
            response.search(root, root);
        }
        if (!response.hits.isEmpty()) {
            return response.hits;
        }
        if (response.unexplained != null) {
            throw response.unexplained.error(
                    "this hit has no explanation: ask for one, in an engine by a search with \"explain\": true");
        }
        if (response.missing != null) {
            throw response.missing.error("the engine has no document " + quote(response.missing.textOf("_id")));
        }
        if (response.empty != null) {
            throw response.empty.error("the search has no hits, and so no explanations");
        }
        throw new BadInputException(
                file, "is neither a worked example, with documents and figures, nor an engine's explanation");
    }

    private static void refuseFailure(Item response) {
        Item error = response.get("error");
        if (error != null) {
            String reason = error.scalar() != null ? error.scalar() : error.textOf("reason");
            throw error.error("the engine answered with an error: " + quote(reason));
        }
        Item responses = response.get("responses");
        if (responses != null) {
            responses.items("responses").forEach(EngineResponse::refuseFailure);
        }
    }

    private void search(Item item, Item owner) {
        if (item.list() != null) {
            item.list().forEach(element -> search(element, element));
        } else if (!item.textOf("description").isEmpty()
                && !item.textOf("value").isEmpty()) {
            Item score = field(owner, "score");
            Item id = field(owner, "id");
            boolean scored =
                    score != null && score.scalar() != null && !score.scalar().matches("null|NaN");
            hits.add(new EngineHit(
                    id == null ? "" : Objects.requireNonNullElse(id.scalar(), ""),
                    score != null && scored ? OptionalDouble.of(number(score).doubleValue()) : OptionalDouble.empty(),
                    explanation(item, !owner.textOf("matched").equals("false"), 1)));
        } else if (item.map() != null) {
            Item list = item.get("hits");
            empty = list != null && List.of().equals(list.list()) ? item : empty;
            missing = item.get("matched") != null ? item : missing;
            unexplained = unexplained == null && field(item, "score") != null ? item : unexplained;
            item.map().forEach((key, value) -> {
                if (!key.equals("metadata")) { // the user's own, like an engine's _source
                    search(value, item);
                }
            });
        }
    }

    /** The engines begin the keys of a hit with an underscore, and Jeoul's own search does not. */
    private static @Nullable Item field(Item hit, String key) {
        Item engines = hit.get("_" + key);
        return engines != null ? engines : hit.get(key);
    }

    private static Explanation explanation(Item node, boolean matched, int depth) {
        if (depth > Recomputation.MAX_DEPTH) {
            throw node.error("the explanation nests deeper than the limit of " + Recomputation.MAX_DEPTH + " levels");
        }
        Item value = node.get("value");
        Item description = node.get("description");
        if (value == null || description == null) {
            throw node.error("a node of an explanation needs a value and a description");
        }
        Item details = node.get("details");
        List<Explanation> children = new ArrayList<>();
        for (Item detail : details == null ? List.<Item>of() : details.items("details")) {
            children.add(explanation(detail, true, depth + 1));
        }
        String text = description.text("a description");
        Number number = number(value);
        boolean miss = number.doubleValue() == 0 && (!matched || isMiss(text));
        return miss ? Explanation.noMatch(text, children) : Explanation.match(number, text, children);
    }

    /** The JSON does not flag the clauses that did not match, but words them as Lucene does. */
    private static boolean isMiss(String description) {
        return List.of("no match", "No match", "Failure to ", "match on prohibited clause").stream()
                .anyMatch(description::startsWith);
    }

    /** Gives each number the type that prints it as the engine did. */
    private static Number number(Item item) {
        String text = item.text("a value");
        try {
            if (text.length() <= MAX_NUMBER_LENGTH && Double.isFinite(new BigDecimal(text).doubleValue())) {
                if (text.matches("-?\\d{1,18}")) {
                    return Long.valueOf(text);
                }
                float single = Float.parseFloat(text);
                double exact = Double.parseDouble(text);
                if (Double.parseDouble(Float.toString(single)) == exact) {
                    return single;
                }
                return exact;
            }
        } catch (NumberFormatException e) {
            throw item.error(quote(text) + " is not a number");
        }
        throw item.error(quote(text) + " is too long or too large for a score");
    }
}
