package org.jeoul.search;

import java.io.IOException;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.BytesRef;

/**
 * Shows a term to Lucene's classic and fast-vector highlighters, and matches nothing. They pass over queries that are
 * not Lucene's own, but take the term of a one-word phrase without running it.
 */
final class HighlightHint extends PhraseQuery {
    HighlightHint(String field, BytesRef token) {
        super(field, token);
    }

    @Override
    public Query rewrite(IndexSearcher searcher) {
        return this;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        return new MatchNoDocsQuery("only for highlighters").createWeight(searcher, scoreMode, boost);
    }

    /** Reports nothing, so that hints do not count towards the clause limit. */
    @Override
    public void visit(QueryVisitor visitor) {}
}
