package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.KnnVectorValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;

/** The live documents of an index of any format of ours, in order and with their vectors, to be analysed again. */
record StoredDocuments(DirectoryReader reader) implements Corpus {
    /** About how many characters of text give one morpheme. */
    private static final int CHARACTERS_PER_TOKEN = 3;

    /** Format 1 stores no sources, but named the records without an id by their file, line and place on the line. */
    private static final Pattern NAMED_AFTER_FILE = Pattern.compile("(?s)(.+):[1-9]\\d*(#\\d+)?");

    @Override
    public void forEach(IOConsumer<Document> action) throws IOException {
        boolean isFormat1 = IndexFormat.isFormat1(reader.getIndexCommit().getUserData());
        for (LeafReaderContext leaf : reader.leaves()) {
            forEach(leaf.reader(), document -> action.accept(isFormat1 ? withSourceFromId(document) : document));
        }
    }

    private static Document withSourceFromId(Document document) {
        Matcher id = NAMED_AFTER_FILE.matcher(document.id());
        return id.matches() ? document.withSource(id.group(1)) : document;
    }

    private static void forEach(LeafReader segment, IOConsumer<Document> action) throws IOException {
        Bits live = segment.getLiveDocs();
        BinaryDocValues ids = DocValues.getBinary(segment, IndexFormat.ID);
        // A merge's reader decompresses each block once, where a search's does so for each document.
        StoredFields texts = segment instanceof CodecReader codec
                ? codec.getFieldsReader().getMergeInstance()
                : segment.storedFields();
        FloatVectorValues vectors = segment.getFloatVectorValues(SearchIndex.VECTOR);
        KnnVectorValues.DocIndexIterator withVector = vectors == null ? null : vectors.iterator();
        for (int doc = 0; doc < segment.maxDoc(); doc++) {
            if (live != null && !live.get(doc)) {
                continue;
            }
            if (!ids.advanceExact(doc)) {
                throw new IOException("the index is damaged: document " + doc + " has no id");
            }
            Document document = OwnLayout.document(ids.binaryValue().utf8ToString(), texts.document(doc));
            if (withVector != null && withVector.docID() < doc) {
                withVector.advance(doc);
            }
            action.accept(
                    vectors != null && withVector != null && withVector.docID() == doc
                            ? document.withVector(
                                    vectors.vectorValue(withVector.index()).clone())
                            : document);
        }
    }

    @Override
    public long estimatedLength() throws IOException {
        return CHARACTERS_PER_TOKEN * reader.getSumTotalTermFreq(SearchIndex.CONTENTS);
    }
}
