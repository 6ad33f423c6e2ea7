package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/** Analysed queries. The first half warms a searcher up, and the second half is timed. */
record QuerySet(String name, boolean sentences, List<List<Term>> terms) {
    static QuerySet of(String name, List<String> texts, Analyzer analyzer) throws IOException {
        List<List<Term>> queries = new ArrayList<>();
        for (String text : texts) {
            List<Term> terms = new ArrayList<>();
            try (TokenStream tokens = analyzer.tokenStream(StockIndex.TEXT, text)) {
                CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
                tokens.reset();
                while (tokens.incrementToken()) {
                    terms.add(new Term(StockIndex.TEXT, term.toString()));
                }
                tokens.end();
            }
            if (terms.size() > 1) {
                queries.add(terms);
            }
        }
        return new QuerySet(name, true, queries);
    }

    /** Takes some neighbouring terms from a random place in each query. */
    QuerySet shortened(String newName, int length) {
        Random random = new Random(length);
        List<List<Term>> shorter = new ArrayList<>();
        for (List<Term> query : terms) {
            int from = random.nextInt(query.size() - length + 1);
            shorter.add(query.subList(from, from + length));
        }
        return new QuerySet(newName, false, shorter);
    }

    QuerySet limit(int size) {
        return new QuerySet(name, sentences, terms.subList(0, Math.min(size, terms.size())));
    }

    List<Query> firstHalf(@Nullable Query filter) {
        return queries(terms.subList(0, terms.size() / 2), filter);
    }

    List<Query> secondHalf(@Nullable Query filter) {
        return queries(terms.subList(terms.size() / 2, terms.size()), filter);
    }

    private static List<Query> queries(List<List<Term>> terms, @Nullable Query filter) {
        List<Query> queries = new ArrayList<>();
        for (List<Term> query : terms) {
            BooleanQuery.Builder any = new BooleanQuery.Builder();
            query.forEach(term -> any.add(new TermQuery(term), Occur.SHOULD));
            if (filter != null) {
                any.add(filter, Occur.FILTER).setMinimumNumberShouldMatch(1);
            }
            queries.add(query.size() == 1 && filter == null ? new TermQuery(query.getFirst()) : any.build());
        }
        return queries;
    }
}
