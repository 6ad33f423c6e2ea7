package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What any formula needs to score one document for one query, from {@link IndexCounts} or from an explanation. A count
 * that the source does not tell is NaN, and formulas that need it are not tried.
 */
public final class Counts {
    /** Leaving out each of more terms than this would explain any number by chance. */
    private static final int MAX_TERMS_LEFT_OUT = 8;

    /** A term's counts in one document and in all. Stored counts are Lucene's, which keep deleted documents. */
    record TermCounts(double count, double holders, double storedHolders, double occurrences) {}

    /** A field's counts over all documents. */
    record Totals(
            double filled,
            double empty,
            double mean,
            double storedFilled,
            double storedMean,
            double vocabulary,
            double meanRobertsonIdf) {}

    /** A field of one document. Its vector says how many terms have each set of counts. */
    record Text(
            Totals totals,
            double length,
            double storedLength,
            double maxCount,
            double distinct,
            @Nullable Map<TermCounts, Integer> vector) {}

    /** A term of the query, with the boost of one repeat. */
    record Clause(String field, String term, double boost, double repeats, TermCounts counts, Text text) {}

    static final Cause WORDS_ALONE =
            new Cause(Kind.QUERY, "the query's words alone, with no weights or character evidence");

    private final List<Clause> clauses;
    private final Map<Cause, Counts> others;

    Counts(List<Clause> clauses) {
        this(clauses, Map.of());
    }

    private Counts(List<Clause> clauses, Map<Cause, Counts> others) {
        this.clauses = clauses;
        this.others = others;
    }

    /** Adds counts that a figure may have been computed from by mistake, such as another document's. */
    public Counts or(Map<Cause, Counts> mistaken) {
        Map<Cause, Counts> all = new LinkedHashMap<>(others);
        all.putAll(mistaken);
        return new Counts(clauses, all);
    }

    /** Adds the counts of the query's plain words, for a query that has more, such as character evidence. */
    public Counts orWordsAlone(Counts words) {
        return or(Map.of(WORDS_ALONE, words));
    }

    /** Returns what this model would score: only {@code bm25} takes more than plain words. */
    Counts seenBy(Model model) {
        return model.name().equals("bm25") ? this : others.getOrDefault(WORDS_ALONE, this);
    }

    List<Clause> clauses() {
        return clauses;
    }

    /** Returns the mistaken counts that were added, and these counts without some of the query. */
    Map<Cause, Counts> others() {
        Map<Cause, Counts> all = new LinkedHashMap<>(others);
        List<String> fields = clauses.stream().map(Clause::field).distinct().toList();
        if (fields.size() > 1) {
            for (String field : fields) {
                put(all, "the field " + field + " alone", clause -> clause.field.equals(field));
            }
        }
        List<String> terms = clauses.stream().map(Clause::term).distinct().toList();
        if (terms.size() > 1 && terms.size() <= MAX_TERMS_LEFT_OUT) {
            for (String term : terms) {
                put(all, "the term " + term + " left out", clause -> !clause.term.equals(term));
            }
        }
        if (terms.size() > 2 && terms.size() <= MAX_TERMS_LEFT_OUT) {
            for (String term : terms) {
                put(all, "the term " + term + " alone", clause -> clause.term.equals(term));
            }
        }
        return all;
    }

    private void put(Map<Cause, Counts> all, String description, Predicate<Clause> kept) {
        List<Clause> fewer = new ArrayList<>(clauses);
        fewer.removeIf(kept.negate());
        if (all.values().stream().noneMatch(known -> known.clauses.equals(fewer))) {
            all.put(new Cause(Kind.QUERY, description), new Counts(fewer));
        }
    }
}
