package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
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

    static int firstWith(DirectoryReader reader, Term term) throws IOException {
        ScoreDoc[] found = new IndexSearcher(reader).search(new TermQuery(term), 1).scoreDocs;
        return found.length == 0 ? -1 : found[0].doc;
    }
}
