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
import org.jeoul.korean.QueryTerm;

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
     * Returns the text's weighted terms: all of its Korean evidence if the mapping has multi-fields for that, or else
     * the tokens of the field's search analyzer.
     */
    public List<QueryTerm> terms(String path, Analyzer analyzer, Predicate<String> isMapped) throws IOException {
        if (analyzer instanceof MultiFieldAnalyzer ours && MultiFieldAnalyzer.hasEvidence(path, isMapped)) {
            return ours.korean.queryTerms(path, text);
        }
        return tokens(path, analyzer);
    }

    /** Returns the query of {@link #terms} for Lucene's own scorers. */
    public Query booleanQuery(String path, Analyzer analyzer, Predicate<String> isMapped) throws IOException {
        if (analyzer instanceof MultiFieldAnalyzer ours && MultiFieldAnalyzer.hasEvidence(path, isMapped)) {
            return ours.korean.query(path, text);
        }
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (QueryTerm token : tokens(path, analyzer)) {
            any.add(new BoostQuery(new TermQuery(token.term()), token.weight()), Occur.SHOULD);
        }
        return any.build();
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
