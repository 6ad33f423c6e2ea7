package org.jeoul.korean;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.jeoul.korean.query.Clauses;

/** How many of a query's words a hit must hold: a number, or a percentage that is rounded down. */
public record MinMatch(int value, boolean isPercentage) {
    /** Any word, as under the operator OR. */
    public static final MinMatch ONE = new MinMatch(1, false);

    /** Every word, as under AND. */
    public static final MinMatch ALL = new MinMatch(100, true);

    private static final Pattern SYNTAX = Pattern.compile("0*([1-9]\\d{0,8})(%?)");

    /** Reads {@code 2} or {@code 75%}. */
    public static MinMatch parse(String text) {
        Matcher parts = SYNTAX.matcher(text.strip());
        if (!parts.matches() || (!parts.group(2).isEmpty() && Integer.parseInt(parts.group(1)) > 100)) {
            throw new IllegalArgumentException("illegal min-match value: '" + text
                    + "', must be a number of words from 1, such as 2, or a share from 1% to 100%");
        }
        return new MinMatch(Integer.parseInt(parts.group(1)), !parts.group(2).isEmpty());
    }

    /** At least one, and no more than there are. */
    public int of(int words) {
        return (int) Math.max(1, Math.min(words, isPercentage ? (long) words * value / 100 : value));
    }

    /** The query for holding enough of these words. */
    public Query require(List<Query> words) {
        if (words.isEmpty()) {
            return new MatchNoDocsQuery("the text has no terms");
        }
        int needed = of(words.size());
        if (needed == 1 || needed == words.size()) {
            return Clauses.join(words, needed == 1 ? Occur.SHOULD : Occur.FILTER);
        }
        if (words.size() > IndexSearcher.getMaxClauseCount()) {
            throw new IllegalArgumentException("min-match can count " + IndexSearcher.getMaxClauseCount()
                    + " distinct words, and the query has " + words.size());
        }
        BooleanQuery.Builder enough = new BooleanQuery.Builder().setMinimumNumberShouldMatch(needed);
        words.forEach(word -> enough.add(word, Occur.SHOULD));
        return enough.build();
    }

    @Override
    public String toString() {
        return value + (isPercentage ? "%" : "");
    }
}
