package org.jeoul.search.exact;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.jeoul.similarity.Model;

/** Looks up the n of one token after another in the index. Not thread-safe. */
public final class DocFreqs {
    private final Scoring scoring;
    private final List<TermReaders> segments = new ArrayList<>(0);
    private final PostingsBatch batch = new PostingsBatch();

    public DocFreqs(Scoring scoring) {
        this.scoring = scoring;
    }

    /** Returns the n of a token as the model of these fields counts it. */
    public long of(FieldGroup fields, BytesRef token) throws IOException {
        if (fields.size() > 1 && scoring.isExact(fields.name(0))) {
            return countLive(fields, token);
        }
        StoredFrequencies stored = new StoredFrequencies(fields.size());
        for (LeafReaderContext leaf : scoring.leaves()) {
            TermReader reader = reader(leaf, fields);
            reader.seek(token);
            stored.add(reader.frequencies());
        }
        return scoring.docFreq(fields, token, stored);
    }

    /** Whether the model of these fields leaves a token out of its vocabulary, as {@code max_df} may. */
    public boolean isPruned(FieldGroup fields, BytesRef token) throws IOException {
        Model model = scoring.model(fields.name(0));
        return model != null
                && model.limitsVocabulary()
                && !scoring.formula(fields).weighting().keeps(token, of(fields, token));
    }

    private TermReader reader(LeafReaderContext leaf, FieldGroup fields) throws IOException {
        if (segments.size() == leaf.ord) {
            segments.add(new TermReaders(leaf.reader()));
        }
        return segments.get(leaf.ord).of(fields);
    }

    private long countLive(FieldGroup fields, BytesRef token) throws IOException {
        long count = 0;
        for (LeafReaderContext leaf : scoring.leaves()) {
            Bits live = leaf.reader().getLiveDocs();
            TermReader reader = reader(leaf, fields);
            reader.seek(token);
            reader.start(0);
            while (reader.read(DocIdSetIterator.NO_MORE_DOCS, batch)) {
                for (int i = 0; i < batch.size; i++) {
                    count += live == null || live.get(batch.docs[i]) ? 1 : 0;
                }
            }
        }
        return count;
    }
}
