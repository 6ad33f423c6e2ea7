package org.jeoul.engine;

import static org.jeoul.engine.MatchQueries.join;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.MatchesUtils;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/**
 * A ranking as an engine sees it: one clause, scored by the similarities that its text calls for. Highlighters are shown
 * the text's morphemes in place of the evidence that scores.
 */
final class MatchQuery extends Query {
    private final Query ranking;
    private final List<Term> marked;
    private final String text;
    private final Similarity similarity;
    private final Predicate<RuntimeException> isTimeout;

    MatchQuery(Query ranking, Set<Term> marked, String text, Shard shard) {
        this(
                ranking,
                marked.stream().limit(IndexSearcher.getMaxClauseCount() / 2).toList(),
                text,
                shard.similarities().forQuery(text),
                shard.unexpectedTimeout());
    }

    private MatchQuery(
            Query ranking,
            List<Term> marked,
            String text,
            Similarity similarity,
            Predicate<RuntimeException> isTimeout) {
        this.ranking = ranking;
        this.marked = marked;
        this.text = text;
        this.similarity = similarity;
        this.isTimeout = isTimeout;
    }

    MatchQuery withRanking(UnaryOperator<Query> change) {
        return new MatchQuery(change.apply(ranking), marked, text, similarity, isTimeout);
    }

    /**
     * Highlighters know Lucene's queries alone, and rewrite any other with a bare searcher. That gives {@code this OR (no
     * hit AND any marked term)}, which has the same hits and scores.
     */
    @Override
    public Query rewrite(IndexSearcher searcher) {
        if (marked.isEmpty() || searcher.getClass() != IndexSearcher.class) {
            return this;
        }
        Query anyMarked = join(marked.stream().<Query>map(TermQuery::new).toList(), Occur.SHOULD);
        Query unmarked = new MatchQuery(ranking, List.of(), text, similarity, isTimeout);
        return join(List.of(unmarked, join(List.of(new NoHit(), anyMarked), Occur.MUST)), Occur.SHOULD);
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        IndexSearcher own = new WithStatisticsOf(searcher);
        own.setSimilarity(similarity);
        try {
            return own.createWeight(own.rewrite(ranking), scoreMode, boost);
        } catch (RuntimeException e) {
            if (!isTimeout.test(e)) {
                throw e;
            }
            // The engine looks at the clock again before each segment, and then reports the time-out.
            return new MatchNoDocsQuery("timed out").createWeight(searcher, scoreMode, boost);
        }
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this); // a hit need not hold a marked term, which the percolator would conclude
        marked.stream()
                .filter(term -> visitor.acceptField(term.field()))
                .collect(Collectors.groupingBy(Term::field))
                .values()
                .forEach(terms -> visitor.consumeTerms(this, terms.toArray(Term[]::new)));
    }

    @Override
    public String toString(@Nullable String field) {
        return ranking.toString(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MatchQuery query
                && text.equals(query.text)
                && marked.equals(query.marked)
                && ranking.equals(query.ranking);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), text, marked);
    }

    /** Has no hits, but lets the terms beside it tell a highlighter where they match. */
    private static final class NoHit extends Query {
        @Override
        public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
            return new FilterWeight(this, new MatchNoDocsQuery("").createWeight(searcher, scoreMode, boost)) {
                @Override
                public Matches matches(LeafReaderContext leaf, int doc) {
                    return MatchesUtils.MATCH_WITH_NO_TERMS;
                }
            };
        }

        @Override
        public void visit(QueryVisitor visitor) {
            visitor.visitLeaf(this);
        }

        @Override
        public String toString(@Nullable String field) {
            return "NoHit";
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof NoHit;
        }

        @Override
        public int hashCode() {
            return classHash();
        }
    }

    /** A searcher whose similarity we may set. The engine's own has the statistics of all shards, if they were asked for. */
    private static final class WithStatisticsOf extends IndexSearcher {
        private final IndexSearcher engine;

        WithStatisticsOf(IndexSearcher engine) {
            super(engine.getTopReaderContext());
            this.engine = engine;
            setQueryCache(null);
            setTimeout(engine.getTimeout());
        }

        @Override
        public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
            return engine.collectionStatistics(field);
        }

        @Override
        public TermStatistics termStatistics(Term term, int docFreq, long totalTermFreq) throws IOException {
            return engine.termStatistics(term, docFreq, totalTermFreq);
        }
    }
}
