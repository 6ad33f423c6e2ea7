package org.jeoul.experiments.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.Directory;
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

    private final DirectoryReader reader;
    private final Analysis analysis;
    private final Layout layout;
    private final @Nullable Directory scratch;
    private @Nullable Origin origin;

    /**
     * Where an index on disk was opened.
     *
     * @param stamp tells whether the folder has changed since
     * @param reader of the folder's commit; null if a scratch copy is searched in its place
     */
    private record Origin(
            Path folder,
            @Nullable Analysis asked,
            List<?> stamp,
            Map<String, String> commitData,
            @Nullable DirectoryReader reader) {}

    private SearchIndex(DirectoryReader reader, Analysis analysis, Layout layout, @Nullable Directory scratch) {
        this.reader = reader;
        this.analysis = analysis;
        this.layout = layout;
        this.scratch = scratch;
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
            return new SearchIndex(reader, analysis, new OwnLayout(reader), directory);
        } catch (Throwable fault) {
            IOUtils.closeWhileHandlingException(directory);
            throw fault;
        }
    }

    public static SearchIndex open(Path folder) throws IOException {
        return open(folder, null);
    }

    /**
     * Opens an index, ours or another program's, and never changes it. Every file's checksum is verified first. One of
     * ours whose tokens are out of date is {@linkplain #isRebuilt rebuilt} in a scratch directory, which takes as long as
     * indexing did.
     *
     * @param asked ours must have been built with this, and another program's is searched with it; null to take
     *     whichever analysis built the index
     */
    public static SearchIndex open(Path folder, @Nullable Analysis asked) throws IOException {
        List<?> stamp = IndexFiles.stamp(folder);
        return open(folder, asked, stamp, IndexFiles.read(folder, DirectoryReader::open), null);
    }

    /**
     * Opens the folder's latest commit, or returns null if that is the one in this index. The check takes microseconds,
     * and only new segments are read. This index stays open, and each of the two must be closed.
     */
    public @Nullable SearchIndex openIfChanged() throws IOException {
        if (origin == null) {
            return null;
        }
        List<?> stamp = IndexFiles.stamp(origin.folder());
        return stamp.equals(origin.stamp())
                ? null
                : open(
                        origin.folder(),
                        origin.asked(),
                        stamp,
                        IndexFiles.reopen(origin.folder(), origin.reader()),
                        this);
    }

    private static SearchIndex open(
            Path folder, @Nullable Analysis asked, List<?> stamp, DirectoryReader reader, @Nullable SearchIndex earlier)
            throws IOException {
        try {
            Map<String, String> commitData = reader.getIndexCommit().getUserData();
            Analysis own = IndexFormat.analysis(commitData, folder);
            SearchIndex index;
            if (own == null) {
                ForeignLayout layout = new ForeignLayout(reader, folder);
                index = new SearchIndex(layout.reader(), asked != null ? asked : layout.analysis(), layout, null);
            } else {
                // An analyzer is slow to build, and has a cache of words.
                Analysis analysis = earlier != null && earlier.hasCommitData(commitData)
                        ? earlier.analysis
                        : asked == null ? own : own.adopt(asked, folder);
                index = IndexFormat.isOutdated(commitData)
                        ? of(new StoredDocuments(reader), analysis)
                        : new SearchIndex(reader, analysis, new OwnLayout(reader), null);
            }
            index.origin = new Origin(folder, asked, stamp, commitData, index.scratch == null ? reader : null);
            if (index.isRebuilt()) {
                IOUtils.closeWhileHandlingException(reader);
            }
            return index;
        } catch (Throwable fault) {
            IOUtils.closeWhileHandlingException(reader);
            throw fault;
        }
    }

    private boolean hasCommitData(Map<String, String> commitData) {
        return origin != null && origin.commitData().equals(commitData);
    }

    /** Whether a path is the folder of a Lucene index. */
    public static boolean isIndex(Path path) throws IOException {
        return IndexFiles.hasCommit(path);
    }

    /** Whether a path is no corpus, but an index or what is left of a damaged or unfinished one. */
    public static boolean holdsIndexFiles(Path path) throws IOException {
        return IndexFiles.hasTraces(path);
    }

    /** Searches title and text as one field. */
    public ModelSearcher searcher(Model model) throws IOException {
        return searcher(model, List.of());
    }

    /** Searches the given fields, or title and text as one if there are none. */
    public ModelSearcher searcher(Model model, List<WeightedField> fields) throws IOException {
        List<WeightedField> chosen = fields.isEmpty() ? WeightedField.parseList(CONTENTS) : List.copyOf(fields);
        List<String> names = chosen.stream().map(WeightedField::name).toList();
        return new ModelSearcher(this, layout.readerWith(names), model, chosen, MinMatch.ONE, Filter.NONE);
    }

    /** Whether this is a temporary copy of an index that {@link Indexer#reindex} would bring up to date. */
    public boolean isRebuilt() {
        return origin != null && scratch != null;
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

    /** A document's id, title, text and metadata. */
    public Document document(int doc) throws IOException {
        return layout.document(doc);
    }

    /** The stored text of some of a document's fields, on a line each. */
    public String storedText(int doc, List<String> fields) throws IOException {
        return layout.storedText(doc, fields);
    }

    /** Whether any document has a value under this key of a {@link Filter}. */
    public boolean hasKey(String key) throws IOException {
        return new IndexSearcher(reader).count(layout.having(key)) > 0;
    }

    /** The documents that pass a filter; null if it has no conditions. */
    @Nullable
    Query passing(Filter filter) {
        if (filter.conditions().isEmpty()) {
            return null;
        }
        BooleanQuery.Builder all = new BooleanQuery.Builder();
        filter.conditions().forEach(condition -> all.add(layout.matching(condition), Occur.FILTER));
        return all.build();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, scratch);
    }
}
