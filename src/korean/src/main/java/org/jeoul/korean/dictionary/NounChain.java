package org.jeoul.korean.dictionary;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path from the start of a run that holds nothing but nouns. A {@link Lattice} loses such paths to cheaper ones with
 * particles and endings, so they are searched apart, when they are asked for.
 *
 * @param word its last word, in the run, and {@code entry} which of that word's entries
 * @param rival another chain that ends at the same place
 */
record NounChain(
        int word,
        int entry,
        int rightId,
        int cost,
        @Nullable NounChain previous,
        @Nullable NounChain rival) {
    static @Nullable NounReading cheapest(Run run, int costToBeat, int margin) {
        if (!endsInNoun(run)) {
            return null;
        }
        @Nullable NounChain[] endingAt = new NounChain[run.end + 1];
        for (int word = 0; word < run.wordCount(); word++) {
            int start = run.start(word);
            int end = run.end(word);
            if ((start == run.start || endingAt[start] != null) && (end < run.end || isLast(run, word))) {
                for (int entry = 0; entry < run.entries(word).size(); entry++) {
                    if (run.entries(word).isNominal(entry)) {
                        endingAt[end] = extend(run, endingAt[start], word, entry, endingAt[end]);
                    }
                }
            }
        }
        NounChain best = null;
        int extraCost = margin + 1;
        for (NounChain chain = endingAt[run.end]; chain != null; chain = chain.rival) {
            int cost = chain.cost + NoriModel.ending(chain.rightId) - costToBeat;
            best = cost < extraCost ? chain : best;
            extraCost = Math.min(cost, extraCost);
        }
        return best == null
                ? null
                : new NounReading(best.expand(run, new ArrayList<>()), extraCost, run.end - run.start(best.word));
    }

    /** Nearly every syllable is some noun, so the last must have several. */
    private static boolean isLast(Run run, int word) {
        return run.end(word) == run.end && run.end - run.start(word) > 1;
    }

    private static boolean endsInNoun(Run run) {
        for (int word = 0; word < run.wordCount(); word++) {
            for (int entry = 0; isLast(run, word) && entry < run.entries(word).size(); entry++) {
                if (run.entries(word).isNominal(entry)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static NounChain extend(
            Run run, @Nullable NounChain chains, int word, int entry, @Nullable NounChain rival) {
        Entries entries = run.entries(word);
        NounChain previous = null;
        int cheapest = chains == null ? NoriModel.connection(run.context, entries.leftId(entry)) : Integer.MAX_VALUE;
        for (NounChain chain = chains; chain != null; chain = chain.rival) {
            int cost = chain.cost + NoriModel.connection(chain.rightId, entries.leftId(entry));
            previous = cost < cheapest ? chain : previous;
            cheapest = Math.min(cost, cheapest);
        }
        int cost = cheapest + entries.cost(entry) + run.penalty(entries.tag(entry), run.start(word), run.end(word));
        return new NounChain(word, entry, entries.rightId(entry), cost, previous, rival);
    }

    private List<Morpheme> expand(Run run, List<Morpheme> path) {
        if (previous != null) {
            previous.expand(run, path);
        }
        run.entries(word).expand(entry, run.text, run.start(word), run.end(word), path);
        return path;
    }
}
