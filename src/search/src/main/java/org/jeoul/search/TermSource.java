package org.jeoul.search;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** One token in the fields of one segment, as the terms dictionaries know it. */
final class TermSource {
    final int maxDoc;
    /** For each field, an enum that is on the token, or null. */
    final @Nullable TermsEnum[] fields;

    final TermPostings.Stored stored;

    TermSource(LeafReader reader, List<WeightedField> names, BytesRef token) throws IOException {
        this.maxDoc = reader.maxDoc();
        this.fields = new TermsEnum[names.size()];
        this.stored = new TermPostings.Stored(new int[fields.length], new long[fields.length]);
        for (int i = 0; i < fields.length; i++) {
            TermsEnum terms = Terms.getTerms(reader, names.get(i).name()).iterator();
            if (terms.seekExact(token)) {
                fields[i] = terms;
                stored.docFreqs()[i] = terms.docFreq();
                stored.totalFreqs()[i] = terms.totalTermFreq();
            }
        }
    }

    /** Returns the number of postings, counting a document once for each field. */
    long maxSize() {
        long sum = 0;
        for (int docFreq : stored.docFreqs()) {
            sum += docFreq;
        }
        return sum;
    }

    /** Whether these postings were read from the same fields that show the token now. */
    boolean agreesWith(TermPostings postings) {
        return Arrays.equals(stored.docFreqs(), postings.stored.docFreqs());
    }
}
