package org.jeoul.engine;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanQuery;
import org.jeoul.korean.KoreanQueryBuilder;
import org.jeoul.korean.QueryTerm;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a {@code jeoul_match} query.
 *
 * @param field the name of a text field, or an alias of one
 * @param text plain text, never syntax
 */
public record Match(String field, String text) {
    /** The query's name in a request. */
    public static final String NAME = "jeoul_match";

    private static final int MAX_LENGTH = 100_000;

    public Match {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "[" + NAME + "] has a query of " + text.length() + " characters, the limit is " + MAX_LENGTH);
        }
    }

    /** Throws unless the field is one that terms can be weighed in. */
    public void checkField(String mappedType, boolean indexed) {
        if (!mappedType.equals("text") || !indexed) {
            throw new IllegalArgumentException("[" + NAME + "] needs an indexed text field, but [" + field + "] is "
                    + (indexed ? "of type " + mappedType : "not indexed"));
        }
    }

    /**
     * The terms that score, and what a hit must hold.
     *
     * @param condition null if any term makes a hit
     */
    public record Parts(List<QueryTerm> terms, @Nullable Query condition) {
        /** Returns the query that scores as the given one, which was made of the {@link #terms}. */
        public Query filter(Query scoring) {
            return condition == null
                    ? scoring
                    : new BooleanQuery.Builder()
                            .add(scoring, Occur.MUST)
                            .add(condition, Occur.FILTER)
                            .build();
        }
    }

    /**
     * Takes all of the text's Korean evidence if the mapping has multi-fields for that, or else the tokens of the field's
     * search analyzer.
     */
    public Parts parts(String path, Analyzer analyzer, Predicate<String> isMapped) throws IOException {
        if (!(analyzer instanceof MultiFieldAnalyzer ours)) {
            return new Parts(tokens(path, analyzer), null);
        }
        KoreanQueryBuilder builder = ours.korean.queryBuilder().field(path);
        if (MultiFieldAnalyzer.hasEvidence(path, isMapped)) {
            KoreanQuery query = builder.build(text);
            return new Parts(query.terms(), query.conditionWithHighlights());
        }
        KoreanQuery query = builder.morphemesOnly().build(text);
        return new Parts(tokens(path, analyzer), query.hasSynonyms() ? query.condition() : null);
    }

    /** Returns the query of {@link #parts} for Lucene's own scorers. */
    public Query booleanQuery(String path, Analyzer analyzer, Predicate<String> isMapped) throws IOException {
        if (analyzer instanceof MultiFieldAnalyzer ours && MultiFieldAnalyzer.hasEvidence(path, isMapped)) {
            return ours.korean.query(path, text);
        }
        Parts parts = parts(path, analyzer, isMapped);
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (QueryTerm token : parts.terms) {
            any.add(new BoostQuery(new TermQuery(token.term()), token.weight()), Occur.SHOULD);
        }
        return parts.filter(any.build());
    }

    private List<QueryTerm> tokens(String path, Analyzer analyzer) throws IOException {
        Map<Term, Integer> counts = new LinkedHashMap<>();
        try (TokenStream tokens = analyzer.tokenStream(path, text)) {
            TermToBytesRefAttribute token = tokens.getAttribute(TermToBytesRefAttribute.class);
            tokens.addAttribute(PositionLengthAttribute.class); // as a query parser does, to be given synonyms
            tokens.reset();
            while (tokens.incrementToken()) {
                counts.merge(new Term(path, token.getBytesRef()), 1, Integer::sum);
            }
            tokens.end();
        }
        return counts.entrySet().stream()
                .map(count -> new QueryTerm(count.getKey(), Evidence.MORPHEMES, count.getValue(), false))
                .toList();
    }
}
