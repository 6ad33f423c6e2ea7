package org.jeoul.search.topk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.IndexFormula;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.TermReader;

/** Loads a field's most frequent terms ahead of the queries. They are the likeliest to be asked, and the slowest to read. */
public final class FrequentTerms {
    /** A term with fewer postings in a segment is read in a few microseconds, when a query wants it. */
    private static final int LEAST_DOC_FREQ = 256;

    private record Frequent(BytesRef token, int docFreq) {}

    private FrequentTerms() {}

    /** Gives each segment a share of half the budget, by its size, and never evicts. */
    public static void load(Scoring scoring, String field, ImpactCache cache) throws IOException {
        IndexFormula formula = scoring.formula(FieldGroup.of(field));
        int allDocs = scoring.searcher().getIndexReader().maxDoc();
        for (LeafReaderContext leaf : scoring.leaves()) {
            LeafReader segment = leaf.reader();
            ImpactCache.Generation generation = cache.generation(segment, formula.key(), formula.leaf(leaf.ord));
            if (generation.startWarmUp()) {
                long share = (long) (cache.maxBytes() / 2.0 * segment.maxDoc() / allDocs);
                TermReader terms = new TermReader(segment, formula.fields());
                ImpactListReader reader = new ImpactListReader();
                for (Frequent term : mostFrequentFirst(segment, field)) {
                    long bytes = ImpactCache.ENTRY_BYTES + ImpactList.estimateBytes(term.docFreq, segment.maxDoc());
                    share -= bytes;
                    if (share < 0 || cache.ramBytesUsed() + bytes > cache.maxBytes()) {
                        break;
                    }
                    if (generation.get(term.token, null) == null) {
                        generation.put(
                                term.token, reader.read(terms, term.token, 1, segment.maxDoc(), generation.reference));
                    }
                }
            }
        }
    }

    private static List<Frequent> mostFrequentFirst(LeafReader segment, String field) throws IOException {
        List<Frequent> frequent = new ArrayList<>();
        for (TermsEnum terms = Terms.getTerms(segment, field).iterator(); terms.next() != null; ) {
            if (terms.docFreq() >= LEAST_DOC_FREQ) {
                frequent.add(new Frequent(BytesRef.deepCopyOf(terms.term()), terms.docFreq()));
            }
        }
        frequent.sort(Comparator.comparingInt(Frequent::docFreq).reversed());
        return frequent;
    }
}
