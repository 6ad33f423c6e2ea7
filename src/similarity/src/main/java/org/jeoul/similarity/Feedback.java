package org.jeoul.similarity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settings for RM3 query expansion, read from the options {@code rm3=true,fb_docs=,fb_terms=,original_weight=}.
 *
 * @param documents how many top documents of a first search lend their terms
 * @param terms how many of those terms join the query
 * @param originalWeight the share of the weight that stays with the original query
 */
public record Feedback(int documents, int terms, double originalWeight) {
    static final String SWITCH = "rm3";
    static final List<String> SETTINGS = List.of("fb_docs", "fb_terms", "original_weight");

    static @Nullable Feedback read(Options options) {
        if (!options.flag(SWITCH, false)) {
            for (String key : SETTINGS) {
                if (options.has(key)) {
                    throw new IllegalArgumentException(key + " needs rm3=true");
                }
            }
            return null;
        }
        return new Feedback(
                options.count("fb_docs", 10, 1000),
                options.count("fb_terms", 10, 1000),
                options.number("original_weight", 0.5, 1));
    }
}
