package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.SoftDeletesDirectoryReaderWrapper;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** An index that another program wrote. A document with no stored id is named by its number. */
final class ForeignLayout implements Layout {
    private static final List<String> ID_FIELDS = List.of("id", "_id", "docid", "docno", "path");

    private final DirectoryReader reader;
    private final Path folder;
    private final Set<String> indexed;
    private final @Nullable String idField;

    ForeignLayout(DirectoryReader opened, Path folder) throws IOException {
        FieldInfos infos = FieldInfos.getMergedFieldInfos(opened);
        String softDeletes = infos.getSoftDeletesField();
        this.reader = softDeletes == null ? opened : new SoftDeletesDirectoryReaderWrapper(opened, softDeletes);
        this.folder = folder;
        this.indexed = new TreeSet<>(FieldInfos.getIndexedFields(opened));
        this.idField = ID_FIELDS.stream()
                .filter(name -> infos.fieldInfo(name) != null)
                .findFirst()
                .orElse(null);
    }

    DirectoryReader reader() {
        return reader;
    }

    /** The named analyzer that turns the stored text into the index's terms. */
    Analysis analysis() throws IOException {
        Analysis found = AnalyzerGuess.of(reader);
        if (found == null) {
            throw new BadInputException(
                            folder,
                            "another program wrote this index, and its stored text does not show with which analyzer")
                    .fixedBy("analyzer");
        }
        return found;
    }

    @Override
    public DirectoryReader readerWith(List<String> fields) {
        for (String field : fields) {
            if (!indexed.contains(field)) {
                throw new BadInputException(
                                folder,
                                "the index has no field " + BadInputException.quote(field) + "; choose from "
                                        + String.join(", ", indexed))
                        .fixedBy("fields");
            }
        }
        return reader;
    }

    @Override
    public String id(int doc) throws IOException {
        String id = idField == null ? "" : storedText(doc, List.of(idField));
        return id.isEmpty() ? Integer.toString(doc) : id;
    }

    @Override
    public int find(String id) throws IOException {
        int doc = idField == null ? -1 : Layout.firstWith(reader, new Term(idField, id));
        if (doc >= 0 && id(doc).equals(id)) {
            return doc;
        }
        // The id may be stored but not indexed, or be analysed into pieces.
        Bits live = MultiBits.getLiveDocs(reader);
        for (doc = 0; doc < reader.maxDoc(); doc++) {
            if ((live == null || live.get(doc)) && id(doc).equals(id)) {
                return doc;
            }
        }
        return -1;
    }

    @Override
    public Document document(int doc) throws IOException {
        List<String> others = indexed.stream()
                .filter(name -> !name.equals(idField) && !name.equals(SearchIndex.TITLE))
                .toList();
        return new Document(id(doc), storedText(doc, List.of(SearchIndex.TITLE)), storedText(doc, others));
    }

    @Override
    public String storedText(int doc, List<String> fields) throws IOException {
        var stored = reader.storedFields().document(doc, Set.copyOf(fields));
        return fields.stream()
                .flatMap(name -> Arrays.stream(stored.getFields(name)))
                .map(IndexableField::stringValue)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
    }

    /** A filter's key is the name of a field, and its values are terms. */
    @Override
    public Query matching(Filter.Condition condition) {
        return new TermInSetQuery(
                condition.key(), condition.values().stream().map(BytesRef::new).toList());
    }

    @Override
    public Query having(String key) {
        return new PrefixQuery(new Term(key, ""));
    }
}
