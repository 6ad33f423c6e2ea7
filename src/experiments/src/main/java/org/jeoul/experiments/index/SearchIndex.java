package org.jeoul.experiments.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.MinMatch;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * An open index, for any number of models and threads. Documents are numbered in the order that they were added, and
 * so ties rank in that order.
 *
 * <pre>{@code
 * try (SearchIndex index = SearchIndex.of(Corpus.read(path), Analysis.named("korean"))) {
 *     List<Hit> hits = index.searcher(index.analysis().defaultModel()).search("전세 보증금", 10);
 * }
 * }</pre>
 */
public final class SearchIndex implements Closeable {
    /** The field of title and text together, which is searched by default. */
    public static final String CONTENTS = "contents";

    public static final String TITLE = "title";

    /** The text alone. Only the reader of a {@link #searcher(Model, List) searcher} that asks for it has its terms. */
    public static final String TEXT = "text";

    /** The documents' vectors, compared by cosine. */
    public static final String VECTOR = "vector";

    private final Directory directory;
    private final DirectoryReader reader;
    private final Analysis analysis;
    private final Layout layout;
    private boolean isRebuilt;

    private SearchIndex(Directory directory, DirectoryReader reader, Analysis analysis, Layout layout) {
        this.directory = directory;
        this.reader = reader;
        this.analysis = analysis;
        this.layout = layout;
    }

    /** Indexes a corpus for as long as the result stays open: in memory if it is small, else in a temporary folder. */
    public static SearchIndex of(Corpus corpus, Analysis analysis) throws IOException {
        return of(corpus, analysis, count -> {});
    }

    /** The same, reporting the number of documents indexed so far. */
    public static SearchIndex of(Corpus corpus, Analysis analysis, LongConsumer progress) throws IOException {
        Directory directory = ScratchDirectory.forLength(corpus.estimatedLength());
        try {
            new Indexer(Path.of("")).progress(progress).write(directory, corpus, analysis, false);
            DirectoryReader reader = DirectoryReader.open(directory);
            return new SearchIndex(directory, reader, analysis, new OwnLayout(reader));
        } catch (Throwable fault) {
            IOUtils.closeWhileHandlingException(directory);
            throw fault;
        }
    }

    public static SearchIndex open(Path folder) throws IOException {
        return open(folder, null);
    }

    /**
     * Opens an index, ours or another program's, and never changes it. One of ours whose tokens are out of date is
     * {@linkplain #isRebuilt rebuilt} in a scratch directory, which takes as long as indexing did.
     *
     * @param asked ours must have been built with this, and another program's is searched with it; null to take
     *     whichever analysis built the index
     */
    public static SearchIndex open(Path folder, @Nullable Analysis asked) throws IOException {
        requireIndex(folder);
        Directory directory = FSDirectory.open(folder);
        DirectoryReader reader = null;
        try {
            reader = openReader(directory, folder);
            Analysis own = IndexFormat.analysis(reader.getIndexCommit().getUserData(), folder);
            if (own == null) {
                ForeignLayout layout = new ForeignLayout(reader, folder);
                return new SearchIndex(directory, layout.reader(), asked != null ? asked : layout.analysis(), layout);
            }
            Analysis analysis = asked == null ? own : own.adopt(asked, folder);
            if (!IndexFormat.isOutdated(reader.getIndexCommit().getUserData())) {
                return new SearchIndex(directory, reader, analysis, new OwnLayout(reader));
            }
            SearchIndex rebuilt = of(new StoredDocuments(reader), analysis);
            rebuilt.isRebuilt = true;
            IOUtils.closeWhileHandlingException(reader, directory);
            return rebuilt;
        } catch (Throwable fault) {
            IOUtils.closeWhileHandlingException(reader, directory);
            throw fault;
        }
    }

    private static DirectoryReader openReader(Directory directory, Path folder) throws IOException {
        try {
            return DirectoryReader.open(directory);
        } catch (CorruptIndexException e) {
            throw new BadInputException(folder, "the index is damaged: " + e.getMessage());
        } catch (IndexFormatTooOldException | IndexFormatTooNewException | IllegalArgumentException e) {
            throw new BadInputException(folder, "this version of Lucene cannot read the index: " + e.getMessage());
        }
    }

    /** Whether a path is the folder of a Lucene index, and so not a corpus. */
    public static boolean isIndex(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.anyMatch(file -> String.valueOf(file.getFileName()).matches("segments_[0-9a-z]{1,12}"));
        }
    }

    static void requireIndex(Path folder) throws IOException {
        if (!isIndex(folder)) {
            throw new BadInputException(folder, Files.exists(folder) ? "is not an index" : "no such file or folder");
        }
    }

    /** Searches title and text as one field. */
    public ModelSearcher searcher(Model model) throws IOException {
        return searcher(model, List.of());
    }

    /** Searches the given fields, or title and text as one if there are none. */
    public ModelSearcher searcher(Model model, List<WeightedField> fields) throws IOException {
        List<WeightedField> chosen = fields.isEmpty() ? WeightedField.parseList(CONTENTS) : List.copyOf(fields);
        List<String> names = chosen.stream().map(WeightedField::name).toList();
        return new ModelSearcher(this, layout.readerWith(names), model, chosen, MinMatch.ONE);
    }

    /** Whether this is a temporary copy of an index that {@link Indexer#reindex} would bring up to date. */
    public boolean isRebuilt() {
        return isRebuilt;
    }

    public DirectoryReader reader() {
        return reader;
    }

    public Analysis analysis() {
        return analysis;
    }

    /** The number of documents, not counting deleted ones. */
    public int size() {
        return reader.numDocs();
    }

    /** Whether any document has a {@link #VECTOR}. */
    public boolean hasVectors() {
        return IndexFormat.dimensions(reader) > 0;
    }

    /** The id of the document that has this number in {@link #reader}. */
    public String id(int doc) throws IOException {
        return layout.id(doc);
    }

    /** The number of the document that has this id; a {@link BadInputException} if none has. */
    public int doc(String id) throws IOException {
        int doc = find(id);
        if (doc < 0) {
            throw new BadInputException("no document has the id " + BadInputException.quote(id));
        }
        return doc;
    }

    /** The number of the document that has this id, or -1. */
    public int find(String id) throws IOException {
        return layout.find(id);
    }

    /** A document's id, title and text. */
    public Document document(int doc) throws IOException {
        return layout.document(doc);
    }

    /** The stored text of some of a document's fields, on a line each. */
    public String storedText(int doc, List<String> fields) throws IOException {
        return layout.storedText(doc, fields);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, directory);
    }
}
