package org.jeoul.search.exact;

import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.jeoul.similarity.FieldStatistics;
import org.jspecify.annotations.Nullable;

/** The statistics of a searcher's index, both as Lucene stores them and as the live documents alone would make them. */
final class IndexStatistics {
    private final IndexSearcher stored;
    private final Memo<String, LiveField> liveFields = new Memo<>();
    private final Memo<Integer, Deletions> deletions = new Memo<>();

    /** Takes the stored statistics from a searcher, which may know more than its index, as across shards. */
    IndexStatistics(IndexSearcher stored) {
        this.stored = stored;
    }

    IndexSearcher stored() {
        return stored;
    }

    IndexReader reader() {
        return stored.getIndexReader();
    }

    LiveField live(String field) throws IOException {
        return liveFields.get(field, () -> new LiveField(reader(), field, this::deletions));
    }

    @Nullable
    Deletions deletions(LeafReaderContext leaf) throws IOException {
        Bits live = leaf.reader().getLiveDocs();
        return live == null ? null : deletions.get(leaf.ord, () -> Deletions.of(leaf.reader(), live));
    }

    FieldStatistics of(String field, boolean live) throws IOException {
        if (live) {
            return live(field).statistics();
        }
        CollectionStatistics known = stored.collectionStatistics(field);
        return FieldStatistics.of(known != null ? known : new CollectionStatistics(field, 1, 1, 1, 1));
    }

    /** Returns statistics whose N counts the documents with a token in any of the fields. */
    FieldStatistics of(FieldGroup fields, boolean live) throws IOException {
        FieldStatistics fullest = of(fields.name(0), live);
        for (int field = 1; field < fields.size(); field++) {
            FieldStatistics other = of(fields.name(field), live);
            fullest = other.documentsWithField() > fullest.documentsWithField() ? other : fullest;
        }
        if (!live) {
            return fullest; // Lucene's statistics cannot tell the union; CombinedFieldQuery takes the largest too.
        }
        long documents = 0;
        for (LeafReaderContext leaf : reader().leaves()) {
            FixedBitSet any = new FixedBitSet(leaf.reader().maxDoc());
            for (FieldGroup.Member field : fields.members()) {
                PerDocument lengths = live(field.name()).segment(leaf.ord).get(SegmentField.Figure.LENGTH);
                IntStream.range(0, lengths.size())
                        .filter(doc -> lengths.get(doc) > 0)
                        .forEach(any::set);
            }
            Bits liveDocs = leaf.reader().getLiveDocs();
            if (liveDocs != null) {
                liveDocs.applyMask(any, 0);
            }
            documents += any.cardinality();
        }
        return new FieldStatistics(fullest.documents(), documents, fullest.totalLength(), true, fullest.vocabulary());
    }
}
