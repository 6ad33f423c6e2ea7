package org.jeoul.search;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.DocFreqs;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.IndexFormula;
import org.jeoul.search.exact.Scoring;
import org.jeoul.similarity.Weighting;

/** The weights that a searcher's model gives the terms of one field: {@code idf * tf / norm}, with their sign. */
public final class FieldWeights {
    private final Scoring scoring;
    private final IndexFormula formula;

    FieldWeights(Scoring scoring, String field) throws IOException {
        if (scoring.model(field) == null) {
            throw new IllegalArgumentException("term weights need a Jeoul model, not " + scoring.similarity());
        }
        this.scoring = scoring;
        this.formula = scoring.formula(FieldGroup.of(field));
    }

    /** Returns the model's formula on this field's statistics. */
    public Weighting weighting() {
        return formula.weighting();
    }

    /** Whether the model's n counts deleted documents too, as that of the Lucene presets does. */
    public boolean countsDeleted() {
        return !formula.key().exact();
    }

    /** Returns the n of a term as the model counts it, or 0 if the term is outside the model's vocabulary. */
    public long docFreq(BytesRef token) throws IOException {
        long docFreq = new DocFreqs(scoring).of(formula.fields(), token);
        return weighting().keeps(token, docFreq) ? docFreq : 0;
    }

    /** Returns the sum of the squares of each live document's weights, by document. It reads all the field's postings. */
    public double[] squaredLengths() throws IOException {
        return formula.squaredLengths(scoring.searcher().getIndexReader());
    }

    /** Returns the weight of a term with this idf and this count in a live document that holds it. */
    public double weight(double idf, int freq, int doc) {
        LeafReaderContext segment = scoring.leaves().get(ReaderUtil.subIndex(doc, scoring.leaves()));
        return formula.weight(idf, freq, segment.ord, doc - segment.docBase);
    }
}
