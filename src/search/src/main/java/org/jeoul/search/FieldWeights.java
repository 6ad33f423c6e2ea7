package org.jeoul.search;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.util.BytesRef;
import org.jeoul.similarity.Weighting;

/** The weights that a searcher's model gives the terms of one field: {@code idf * tf / norm}, with their sign. */
public final class FieldWeights {
    private final Scoring scoring;
    private final String field;
    private final IndexFormula formula;
    private final boolean live;

    FieldWeights(Scoring scoring, String field) throws IOException {
        if (scoring.model(field) == null) {
            throw new IllegalArgumentException("term weights need a Jeoul model, not " + scoring.similarity());
        }
        this.scoring = scoring;
        this.field = field;
        this.formula = scoring.formula(List.of(new WeightedField(field, 1)));
        this.live = scoring.isExact(formula.key.model());
    }

    /** Returns the model's formula on this field's statistics. */
    public Weighting weighting() {
        return formula.weighting;
    }

    /** Starts a walk over all terms of the field; {@link #keeps} tells which of them have weights. */
    public LivePostings postings() throws IOException {
        return new LivePostings(scoring.reader(), field);
    }

    /** Whether the walk's term belongs to the model's vocabulary. */
    public boolean keeps(LivePostings term) {
        return formula.weighting.keeps(term.term(), term.size());
    }

    /** Returns the idf of the walk's term. */
    public double idf(LivePostings term) {
        return formula.weighting.idf(live ? term.size() : term.sizeWithDeleted());
    }

    /** Returns the n of a term as the model counts it, or 0 if the term is outside the model's vocabulary. */
    public long docFreq(BytesRef token) throws IOException {
        Term term = new Term(field, token);
        int stored = scoring.reader().docFreq(term);
        if (stored == 0) {
            return 0;
        }
        TermStatistics counted = scoring.searcher().termStatistics(term, stored, stored);
        boolean kept = !counted.equals(LiveField.DELETED_TERM) && formula.weighting.keeps(token, counted.docFreq());
        return kept ? counted.docFreq() : 0;
    }

    /** Returns the weight of a term with this idf and this count in a live document that holds it. */
    public double weight(double idf, int freq, int doc) {
        List<LeafReaderContext> leaves = scoring.reader().leaves();
        LeafReaderContext segment = leaves.get(ReaderUtil.subIndex(doc, leaves));
        LeafFormula leaf = formula.leaf(segment.ord);
        int local = doc - segment.docBase;
        return idf * formula.weighting.tf(freq, leaf.basis(local)) / leaf.vectorLength(local);
    }
}
