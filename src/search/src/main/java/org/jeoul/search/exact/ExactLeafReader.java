package org.jeoul.search.exact;

import java.io.IOException;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SlowImpactsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.jeoul.similarity.Norms;
import org.jspecify.annotations.Nullable;

/** A segment whose norms tell {@link ExactSimilarity} the truth about each document. */
final class ExactLeafReader extends FilterLeafReader {
    private final int ord;
    private final Scoring scoring;

    ExactLeafReader(LeafReaderContext leaf, Scoring scoring) {
        super(leaf.reader());
        this.ord = leaf.ord;
        this.scoring = scoring;
    }

    @Override
    public @Nullable NumericDocValues getNormValues(String field) throws IOException {
        if (!scoring.isExact(field) || in.terms(field) == null) {
            return in.getNormValues(field);
        }
        if (!ExactSimilarity.fitsInNorm(scoring.formula(FieldGroup.of(field)).weighting())) {
            return new ComputedNorms(maxDoc()) {
                @Override
                public long longValue() {
                    return ExactSimilarity.pointer(ord, docID());
                }
            };
        }
        PerDocument lengths = scoring.statistics().live(field).segment(ord).get(SegmentField.Figure.LENGTH);
        return new ComputedNorms(maxDoc()) {
            @Override
            public long longValue() {
                return Norms.wide(lengths.get(docID()));
            }

            @Override
            public void longValues(int size, int[] docs, long[] values, long defaultValue) {
                // Fetching in a loop of its own lets the cache misses overlap.
                for (int i = 0; i < size; i++) {
                    values[i] = lengths.get(docs[i]);
                }
                for (int i = 0; i < size; i++) {
                    values[i] = Norms.wide((int) values[i]);
                }
            }
        };
    }

    @Override
    public @Nullable Terms terms(String field) throws IOException {
        Terms terms = in.terms(field);
        if (terms == null
                || !scoring.isExact(field)
                || scoring.statistics().live(field).segment(ord).impactsAreValid()) {
            return terms;
        }
        return new FilterTerms(terms) {
            @Override
            public TermsEnum iterator() throws IOException {
                return new FilterTermsEnum(in.iterator()) {
                    @Override
                    public ImpactsEnum impacts(int flags) throws IOException {
                        return new SlowImpactsEnum(postings(null, flags));
                    }
                };
            }
        };
    }

    // Matches are those of the real segment, and only matches are cached by these keys.
    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
        return in.getCoreCacheHelper();
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
        return in.getReaderCacheHelper();
    }

    private abstract static class ComputedNorms extends NumericDocValues {
        private final int maxDoc;
        private int doc = -1;

        ComputedNorms(int maxDoc) {
            this.maxDoc = maxDoc;
        }

        @Override
        public boolean advanceExact(int target) {
            doc = target;
            return true;
        }

        @Override
        public int docID() {
            return doc;
        }

        @Override
        public int nextDoc() {
            return advance(doc + 1);
        }

        @Override
        public int advance(int target) {
            doc = target < maxDoc ? target : NO_MORE_DOCS;
            return doc;
        }

        @Override
        public long cost() {
            return maxDoc;
        }
    }
}
