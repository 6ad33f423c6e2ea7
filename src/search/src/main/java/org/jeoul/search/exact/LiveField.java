package org.jeoul.search.exact;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;
import org.jeoul.similarity.FieldStatistics;
import org.jspecify.annotations.Nullable;

/** One field of a whole index, as its live documents alone would make it. */
final class LiveField {
    /** Stands for a term that only deleted documents hold, since Lucene's record cannot say n = 0. */
    private static final TermStatistics NO_LIVE_DOCUMENT = new TermStatistics(new BytesRef(), 1, 1);

    private final IndexReader reader;
    private final String name;
    private final List<SegmentField> segments = new ArrayList<>();
    private final Map<LeafReaderContext, Deletions> deletions = new HashMap<>();
    private final FieldStatistics statistics;
    private final long sumDocFreq;

    LiveField(IndexReader reader, String name, IOFunction<LeafReaderContext, @Nullable Deletions> deletionsOf)
            throws IOException {
        this.reader = reader;
        this.name = name;
        long documents = 0;
        long tokens = 0;
        long postings = 0;
        for (LeafReaderContext leaf : reader.leaves()) {
            SegmentField segment = new SegmentField(leaf.reader(), name);
            segments.add(segment);
            Terms terms = Terms.getTerms(leaf.reader(), name);
            documents += terms.getDocCount();
            tokens += terms.getSumTotalTermFreq();
            postings += terms.getSumDocFreq();
            Deletions ofLeaf = deletionsOf.apply(leaf);
            if (ofLeaf != null && terms.getDocCount() > 0) {
                deletions.put(leaf, ofLeaf);
                Deletions.Count deleted = ofLeaf.ofField(segment.get(SegmentField.Figure.LENGTH));
                documents -= deleted.documents();
                tokens -= deleted.tokens();
            }
        }
        this.sumDocFreq = postings;
        this.statistics = new FieldStatistics(reader.numDocs(), documents, tokens, true, this::forEachTerm);
    }

    SegmentField segment(int ord) {
        return segments.get(ord);
    }

    FieldStatistics statistics() {
        return statistics;
    }

    /** Fits the statistics into Lucene's record, or returns null if no segment has the field. */
    @Nullable
    CollectionStatistics collectionStatistics() {
        if (sumDocFreq == 0) {
            return null;
        }
        // If only deleted documents have the field, nothing is scored and any legal figures do.
        long documents = Math.max(1, statistics.documentsWithField());
        long tokens = Math.max(documents, statistics.totalLength());
        return new CollectionStatistics(
                name, Math.max(documents, statistics.documents()), documents, tokens, Math.min(sumDocFreq, tokens));
    }

    /** Takes deleted documents out of Lucene's figures, which a fuzzy query may have raised on purpose. */
    TermStatistics termStatistics(Term term, long docFreq, long totalFreq) throws IOException {
        Deletions.Count deleted = deleted(term);
        long documents = Math.min(docFreq - deleted.documents(), statistics.documentsWithField());
        return documents <= 0
                ? NO_LIVE_DOCUMENT
                : new TermStatistics(term.bytes(), documents, Math.max(documents, totalFreq - deleted.tokens()));
    }

    /** Whether statistics from {@link #termStatistics} are those of a term that a live document holds. */
    @SuppressWarnings("ReferenceEquality") // A real term may have equal statistics.
    static boolean isLive(TermStatistics term) {
        return term != NO_LIVE_DOCUMENT;
    }

    Deletions.Count deleted(Term term) throws IOException {
        Deletions.Count deleted = Deletions.Count.ZERO;
        for (Map.Entry<LeafReaderContext, Deletions> segment : deletions.entrySet()) {
            deleted = deleted.plus(segment.getValue().ofTerm(segment.getKey().reader(), term));
        }
        return deleted;
    }

    private void forEachTerm(FieldStatistics.Visitor visitor) {
        try {
            LivePostings postings = new LivePostings(reader, name);
            while (postings.nextTerm()) {
                visitor.visit(postings.term(), postings.size(), postings.totalFreq());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
