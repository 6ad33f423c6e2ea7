package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.Bits;
import org.jeoul.experiments.corpus.Document;

/** Where an index keeps its ids, its text and its terms. */
interface Layout {
    /** A reader that has the terms of these fields; refuses fields that cannot be searched. */
    DirectoryReader readerWith(List<String> fields) throws IOException;

    String id(int doc) throws IOException;

    /** The number of the live document that has this id, or -1. */
    int find(String id) throws IOException;

    Document document(int doc) throws IOException;

    String storedText(int doc, List<String> fields) throws IOException;

    /** The documents that meet a filter's condition. */
    Query matching(Filter.Condition condition);

    /** The documents that have a value under a filter's key. */
    Query having(String key);

    /** The number of the first live document that has a term, or -1. */
    static int firstWith(DirectoryReader reader, Term term) throws IOException {
        for (LeafReaderContext leaf : reader.leaves()) {
            PostingsEnum docs = leaf.reader().postings(term, PostingsEnum.NONE);
            Bits live = leaf.reader().getLiveDocs();
            while (docs != null && docs.nextDoc() != PostingsEnum.NO_MORE_DOCS) {
                if (live == null || live.get(docs.docID())) {
                    return leaf.docBase + docs.docID();
                }
            }
        }
        return -1;
    }
}
