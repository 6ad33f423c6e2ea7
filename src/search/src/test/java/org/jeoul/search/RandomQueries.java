package org.jeoul.search;

import static org.jeoul.search.RandomIndex.GROUP;
import static org.jeoul.search.RandomIndex.JOIN;
import static org.jeoul.search.RandomIndex.NUMBER;
import static org.jeoul.search.RandomIndex.TEXT;
import static org.jeoul.search.RandomIndex.TITLE;

import com.carrotsearch.randomizedtesting.generators.RandomPicks;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.document.IntField;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.OrdinalMap;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.CommonTermsQuery;
import org.apache.lucene.queries.function.FunctionMatchQuery;
import org.apache.lucene.queries.function.FunctionQuery;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.queries.function.valuesource.NormValueSource;
import org.apache.lucene.queries.function.valuesource.TFValueSource;
import org.apache.lucene.queries.intervals.IntervalQuery;
import org.apache.lucene.queries.intervals.Intervals;
import org.apache.lucene.queries.spans.SpanFirstQuery;
import org.apache.lucene.queries.spans.SpanNearQuery;
import org.apache.lucene.queries.spans.SpanOrQuery;
import org.apache.lucene.queries.spans.SpanQuery;
import org.apache.lucene.queries.spans.SpanTermQuery;
import org.apache.lucene.queryparser.classic.ParseException;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.BlendedTermQuery;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.CombinedFieldQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MultiPhraseQuery;
import org.apache.lucene.search.MultiTermQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.RegexpQuery;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.join.JoinUtil;
import org.apache.lucene.search.join.QueryBitSetProducer;
import org.apache.lucene.search.join.ScoreMode;
import org.apache.lucene.search.join.ToChildBlockJoinQuery;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.util.BytesRef;

/** Random trees of the queries in Lucene's core, queries, join and queryparser modules, for a {@link RandomIndex}. */
final class RandomQueries {
    private static final int VOCABULARY = 400;
    private static final Query PARENTS = new TermQuery(new Term(GROUP, "0"));

    private final Random random;
    private final IndexSearcher joiner;
    private final Set<Kind> kinds;

    /** Queries that not every comparison can take. */
    enum Kind {
        /** It scores on stored norms, which a model that needs {@link ExactSearcher} refuses. */
        STORED_NORMS,
        /** Its meaning depends on the order of documents, on deleted ones, or on the searcher that built it. */
        INDEX_BOUND,
        /** Lucene gives it no explanation that equals its score. */
        UNEXPLAINED,
        /** It needs a {@link ClassicSimilarity}. */
        CLASSIC_FUNCTIONS
    }

    /** Joins are run on the given searcher while the query is built. */
    RandomQueries(Random random, IndexSearcher joiner, Set<Kind> kinds) {
        this.random = random;
        this.joiner = joiner;
        this.kinds = kinds;
    }

    Query next() throws IOException {
        return tree(random.nextInt(4), false);
    }

    /** Returns a query for the caller to put inside a wrapper. */
    Query nextToWrap() throws IOException {
        return tree(random.nextInt(2), true);
    }

    private Query tree(int depth, boolean wrapped) throws IOException {
        return switch (depth == 0 ? -1 : random.nextInt(12)) {
            case -1 -> leaf(wrapped);
            case 0 ->
                new BoostQuery(tree(depth - 1, wrapped), RandomPicks.randomFrom(random, List.of(0f, 0.3f, 2f, 50f)));
            case 1 -> new ConstantScoreQuery(tree(depth - 1, true));
            case 2 ->
                new DisjunctionMaxQuery(
                        List.of(tree(depth - 1, wrapped), tree(depth - 1, wrapped)), random.nextInt(3) / 2f);
            case 3 -> function(tree(depth - 1, true));
            case 4 -> kinds.contains(Kind.INDEX_BOUND) ? join(tree(depth - 1, true)) : leaf(wrapped);
            default -> bool(depth, wrapped);
        };
    }

    private Query bool(int depth, boolean wrapped) throws IOException {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        boolean termsOnly = random.nextInt(3) == 0;
        int optional = 0;
        for (int i = 0, size = 1 + random.nextInt(termsOnly ? 8 : 4); i < size; i++) {
            Occur occur = random.nextInt(5) < 3 ? Occur.SHOULD : RandomPicks.randomFrom(random, Occur.values());
            optional += occur == Occur.SHOULD ? 1 : 0;
            query.add(termsOnly || random.nextInt(3) == 0 ? new TermQuery(term()) : tree(depth - 1, wrapped), occur);
        }
        return query.setMinimumNumberShouldMatch(random.nextInt(3) == 0 ? random.nextInt(optional + 1) : 0)
                .build();
    }

    private Query function(Query inner) {
        boolean mayScoreTerm =
                kinds.contains(Kind.STORED_NORMS) || !inner.toString().contains("GlobalOrdinals");
        return switch (random.nextInt(mayScoreTerm ? 4 : 2)) {
            case 0 -> new FunctionScoreQuery(inner, DoubleValuesSource.SCORES);
            case 1 -> FunctionScoreQuery.boostByValue(inner, DoubleValuesSource.constant(0.5));
            case 2 -> FunctionScoreQuery.boostByQuery(inner, new TermQuery(term()), 2);
            default -> new FunctionScoreQuery(inner, DoubleValuesSource.fromQuery(new TermQuery(term())));
        };
    }

    private Query join(Query inner) throws IOException {
        ScoreMode mode =
                kinds.contains(Kind.UNEXPLAINED) ? RandomPicks.randomFrom(random, ScoreMode.values()) : ScoreMode.None;
        if (random.nextInt(3) == 0) {
            Query parents = new BooleanQuery.Builder()
                    .add(inner, Occur.MUST)
                    .add(PARENTS, Occur.FILTER)
                    .build();
            return new ToChildBlockJoinQuery(parents, new QueryBitSetProducer(PARENTS));
        }
        Query to = kinds.contains(Kind.UNEXPLAINED) ? new TermQuery(term()) : MatchAllDocsQuery.INSTANCE;
        return random.nextBoolean()
                ? JoinUtil.createJoinQuery(JOIN, true, JOIN, inner, joiner, mode)
                : globalOrdinalJoin(inner, to, joiner, mode);
    }

    static Query globalOrdinalJoin(Query from, Query to, IndexSearcher searcher, ScoreMode mode) throws IOException {
        String field = JOIN + "-ordinal";
        SortedDocValues[] values =
                new SortedDocValues[searcher.getLeafContexts().size()];
        for (LeafReaderContext leaf : searcher.getLeafContexts()) {
            values[leaf.ord] = DocValues.getSorted(leaf.reader(), field);
        }
        return JoinUtil.createJoinQuery(field, from, to, searcher, mode, OrdinalMap.build(null, values, 0));
    }

    private Query leaf(boolean wrapped) {
        // Inside a wrapper, the blended statistics of a fuzzy query count deleted documents.
        boolean mayBlend = !wrapped || kinds.contains(Kind.INDEX_BOUND);
        Query leaf = switch (random.nextInt(20)) {
            case 0 -> new PhraseQuery(random.nextInt(3), TEXT, token(), token());
            case 1 ->
                new MultiPhraseQuery.Builder()
                        .add(new Term[] {text(), text()})
                        .add(text())
                        .build();
            case 2 ->
                new SynonymQuery.Builder(TEXT)
                        .addTerm(text())
                        .addTerm(text(), 0.5f)
                        .build();
            case 3 ->
                mayBlend ? new FuzzyQuery(new Term(TEXT, "t" + (100 + random.nextInt(300))), 1, 0, 50, true) : null;
            case 4 ->
                mayBlend
                        ? new BlendedTermQuery.Builder()
                                .add(text())
                                .add(new Term(TITLE, token()), 2)
                                .build()
                        : null;
            case 5 ->
                kinds.contains(Kind.STORED_NORMS)
                        ? new CombinedFieldQuery.Builder(token())
                                .addField(TITLE, 2)
                                .addField(TEXT)
                                .build()
                        : null;
            case 6 -> new PrefixQuery(new Term(TEXT, "t" + (10 + random.nextInt(30))), rewriteMethod());
            case 7 -> new RegexpQuery(new Term(TEXT, "t[1-3]" + random.nextInt(10) + "."));
            case 8 -> new TermInSetQuery(TEXT, List.of(new BytesRef(token()), new BytesRef(token())));
            case 9 -> IntField.newRangeQuery(NUMBER, random.nextInt(50), 40 + random.nextInt(60));
            case 10 -> random.nextBoolean() ? MatchAllDocsQuery.INSTANCE : new FieldExistsQuery(NUMBER);
            case 11 -> span();
            case 12 ->
                new IntervalQuery(
                        TEXT,
                        Intervals.maxgaps(3, Intervals.ordered(Intervals.term(token()), Intervals.term(token()))));
            case 13 -> parsed();
            case 14 -> bag();
            case 15 ->
                kinds.contains(Kind.CLASSIC_FUNCTIONS)
                        ? new FunctionQuery(
                                random.nextBoolean()
                                        ? new NormValueSource(TEXT)
                                        : new TFValueSource(TEXT, "t1", TEXT, new BytesRef("t1")))
                        : new FunctionMatchQuery(DoubleValuesSource.fromLongField("id"), id -> id % 7 == 0);
            case 16 -> kinds.contains(Kind.INDEX_BOUND) ? commonTerms() : null;
            default -> null;
        };
        return leaf != null ? leaf : new TermQuery(term());
    }

    private MultiTermQuery.RewriteMethod rewriteMethod() {
        return RandomPicks.randomFrom(
                random, List.of(MultiTermQuery.CONSTANT_SCORE_BLENDED_REWRITE, MultiTermQuery.SCORING_BOOLEAN_REWRITE));
    }

    private Query span() {
        SpanQuery first = new SpanTermQuery(text());
        return switch (random.nextInt(3)) {
            case 0 -> first;
            case 1 -> new SpanFirstQuery(new SpanOrQuery(first, new SpanTermQuery(text())), 5);
            default -> new SpanNearQuery(new SpanQuery[] {first, new SpanTermQuery(text())}, 2, true);
        };
    }

    private Query commonTerms() {
        CommonTermsQuery query = new CommonTermsQuery(Occur.SHOULD, Occur.SHOULD, 0.2f);
        Stream.generate(this::text).limit(4).forEach(query::add);
        return query;
    }

    private Query parsed() {
        String syntax = RandomPicks.randomFrom(
                random,
                List.of(
                        "+(%s %s) %s",
                        "%s AND %s NOT %s", "\"%s %s\"~2 title:%s^3", "(%s OR %s)^2 -%s", "%s %s %1$s %s"));
        try {
            return new QueryParser(TEXT, new MockAnalyzer(random))
                    .parse(String.format(Locale.ROOT, syntax, token(), token(), token()));
        } catch (ParseException e) {
            throw new AssertionError(e);
        }
    }

    private Query bag() {
        BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder().add(term()).add(term(), 2);
        if (random.nextBoolean()) {
            bag.addOptional(term(), 0.5f);
        }
        if (random.nextBoolean() && kinds.contains(Kind.INDEX_BOUND)) {
            bag.add(WeightedField.parseList("title^3,text"), new BytesRef(token()), 1);
        }
        return bag.build();
    }

    private String token() {
        return "t" + (int) Math.pow(VOCABULARY, random.nextDouble());
    }

    private Term text() {
        return new Term(TEXT, token());
    }

    private Term term() {
        return switch (random.nextInt(12)) {
            case 0 -> new Term(TITLE, token());
            case 1 -> new Term(GROUP, Integer.toString(random.nextInt(6)));
            default -> text();
        };
    }
}
