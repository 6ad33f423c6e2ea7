package org.jeoul.search.plan;

import java.io.IOException;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.search.exact.Memo;
import org.jspecify.annotations.Nullable;

/** Has all the hits of another weight, but gives the top hits their known scores and the others 0, and so scores nothing. */
final class TopHitsWeight extends FilterWeight {
    /** The scores by document. Found when first wanted, since an explanation needs none. */
    private final IOSupplier<NavigableMap<Integer, Float>> top;

    TopHitsWeight(Weight all, IOSupplier<TopDocs> search) {
        super(all);
        this.top = Memo.of(() -> {
            NavigableMap<Integer, Float> scores = new TreeMap<>();
            for (ScoreDoc hit : search.get().scoreDocs) {
                scores.put(hit.doc, hit.score);
            }
            return scores;
        });
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext leaf) throws IOException {
        ScorerSupplier all = in.scorerSupplier(leaf);
        return all == null
                ? null
                : new ScorerSupplier() {
                    @Override
                    public Scorer get(long leadCost) throws IOException {
                        return new TopHitsScorer(all.get(leadCost).iterator(), top.get(), leaf);
                    }

                    @Override
                    public long cost() {
                        return all.cost();
                    }
                };
    }

    /** Walks through all hits while they are being counted, and through the top hits alone once 0 cannot compete. */
    private static final class TopHitsScorer extends Scorer {
        private final NavigableMap<Integer, Float> top;
        private final int docBase;
        private final int maxDoc;
        private final DocIdSetIterator iterator;
        private boolean counting = true;
        private int doc = -1;

        /** The first top hit from the current document on. */
        private int nextTop = -1;

        TopHitsScorer(DocIdSetIterator all, NavigableMap<Integer, Float> top, LeafReaderContext leaf) {
            this.top = top;
            this.docBase = leaf.docBase;
            this.maxDoc = leaf.reader().maxDoc();
            this.iterator = new DocIdSetIterator() {
                @Override
                public int docID() {
                    return doc;
                }

                @Override
                public int nextDoc() throws IOException {
                    return advance(doc + 1);
                }

                @Override
                public int advance(int target) throws IOException {
                    doc = counting ? all.advance(target) : firstTopFrom(target);
                    return doc;
                }

                @Override
                public long cost() {
                    return all.cost();
                }
            };
        }

        private int firstTopFrom(int target) {
            if (nextTop < target) {
                Integer next = target < maxDoc ? top.ceilingKey(docBase + target) : null;
                nextTop = next != null && next - docBase < maxDoc ? next - docBase : DocIdSetIterator.NO_MORE_DOCS;
            }
            return nextTop;
        }

        @Override
        public int docID() {
            return doc;
        }

        @Override
        public DocIdSetIterator iterator() {
            return iterator;
        }

        @Override
        public float score() {
            return firstTopFrom(doc) == doc ? top.getOrDefault(docBase + doc, 0f) : 0;
        }

        @Override
        public float getMaxScore(int upTo) {
            return Float.POSITIVE_INFINITY;
        }

        @Override
        public void setMinCompetitiveScore(float minScore) {
            counting &= minScore == 0;
        }
    }
}
