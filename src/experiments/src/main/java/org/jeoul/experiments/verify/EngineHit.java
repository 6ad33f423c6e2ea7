package org.jeoul.experiments.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.lucene.search.Explanation;
import org.jeoul.similarity.compare.Recomputation;
import org.jspecify.annotations.Nullable;

/**
 * A document that Elasticsearch or OpenSearch has explained.
 *
 * @param id empty if the response names none
 * @param score the score that the engine ranked by, if the response has one beside the explanation
 */
public record EngineHit(String id, OptionalDouble score, Explanation explanation) implements Verifiable {
    /**
     * Reads a response of {@code _explain}, or of {@code _search} or {@code _msearch} with {@code explain}, or a bare
     * explanation. One without any explanation is a {@code BadInputException} that says why.
     */
    public static List<EngineHit> read(Path file, @Nullable Charset encoding) throws IOException {
        return EngineResponse.hits(file, ItemReader.read(file, encoding));
    }

    /** Reads a response from text. */
    public static List<EngineHit> parse(String response) {
        Path name = Path.of("response");
        try {
            return EngineResponse.hits(name, ItemReader.parse(name, response));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Says what does not add up: each node that its children do not give, and a score that the root is not. */
    public List<String> faults() {
        List<String> faults = new ArrayList<>();
        for (Recomputation node : Recomputation.of(explanation).find(Recomputation.Outcome.DIFFERS)) {
            faults.add(node.node().getValue() + " = " + node.node().getDescription() + " but its children give "
                    + (float) node.computed());
        }
        double root = explanation.getValue().doubleValue();
        // Engines add up a score's terms in another order than its explanation's.
        if (score.isPresent() && Math.abs(score.getAsDouble() - root) > 1e-6 * Math.abs(root)) {
            faults.add(
                    "the hit's score is " + (float) score.getAsDouble() + ", but its explanation's is " + (float) root);
        }
        return faults;
    }
}
