package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;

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
            if (query.size() >= length) {
                int from = random.nextInt(query.size() - length + 1);
                shorter.add(query.subList(from, from + length));
            }
        }
        return new QuerySet(newName, false, shorter);
    }

    QuerySet limit(int size) {
        return new QuerySet(name, sentences, terms.subList(0, Math.min(size, terms.size())));
    }

    List<Query> firstHalf(Function<List<Term>, Query> shape) {
        return terms.subList(0, terms.size() / 2).stream().map(shape).toList();
    }

    List<Query> secondHalf(Function<List<Term>, Query> shape) {
        return terms.subList(terms.size() / 2, terms.size()).stream().map(shape).toList();
    }

    List<Query> all() {
        return terms.stream().map(QuerySet::any).toList();
    }

    static Query any(List<Term> terms) {
        return terms.size() == 1
                ? new TermQuery(terms.getFirst())
                : clauses(terms, Occur.SHOULD).build();
    }

    static BooleanQuery.Builder clauses(List<Term> terms, Occur occur) {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        terms.forEach(term -> query.add(new TermQuery(term), occur));
        return query;
    }
}
