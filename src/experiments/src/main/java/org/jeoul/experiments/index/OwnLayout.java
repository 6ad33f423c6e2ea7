package org.jeoul.experiments.index;

import static org.jeoul.experiments.index.SearchIndex.CONTENTS;
import static org.jeoul.experiments.index.SearchIndex.TEXT;
import static org.jeoul.experiments.index.SearchIndex.TITLE;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.Query;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads what {@link IndexFormat} writes. */
final class OwnLayout implements Layout {
    private final DirectoryReader reader;
    private @Nullable DirectoryReader withText;

    OwnLayout(DirectoryReader reader) {
        this.reader = reader;
    }

    @Override
    public synchronized DirectoryReader readerWith(List<String> fields) throws IOException {
        for (String field : fields) {
            if (!List.of(TITLE, TEXT, CONTENTS).contains(field)) {
                throw new BadInputException("unknown field " + BadInputException.quote(field)
                        + "; choose from title, text and contents (which is both)");
            }
        }
        if (!fields.contains(TEXT)) {
            return reader;
        }
        if (withText == null) {
            withText = TextFieldReader.wrap(reader);
        }
        return withText;
    }

    @Override
    public String id(int doc) throws IOException {
        LeafReaderContext leaf = reader.leaves().get(ReaderUtil.subIndex(doc, reader.leaves()));
        BinaryDocValues ids = DocValues.getBinary(leaf.reader(), IndexFormat.ID);
        if (!ids.advanceExact(Objects.checkIndex(doc, reader.maxDoc()) - leaf.docBase)) {
            throw new IOException("the index is damaged: document " + doc + " has no id");
        }
        return ids.binaryValue().utf8ToString();
    }

    @Override
    public int find(String id) throws IOException {
        return Layout.firstWith(reader, IndexFormat.idTerm(id));
    }

    @Override
    public Document document(int doc) throws IOException {
        return document(id(doc), reader.storedFields().document(doc));
    }

    static Document document(String id, org.apache.lucene.document.Document stored) throws IOException {
        String title = Objects.requireNonNullElse(stored.get(TITLE), "");
        return new Document(
                id, title, stored.get(TEXT), null, null, MetadataField.read(stored), stored.get(IndexFormat.SOURCE));
    }

    @Override
    public Query matching(Filter.Condition condition) {
        return MetadataField.matching(condition);
    }

    @Override
    public Query having(String key) {
        return MetadataField.having(key);
    }

    @Override
    public String storedText(int doc, List<String> fields) throws IOException {
        Document document = document("", reader.storedFields().document(doc, Set.of(TITLE, TEXT)));
        if (fields.equals(List.of(TITLE))) {
            return document.title();
        }
        return fields.equals(List.of(TEXT)) ? document.text() : document.contents();
    }
}
