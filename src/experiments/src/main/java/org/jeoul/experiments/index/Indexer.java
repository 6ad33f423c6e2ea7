package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.LongConsumer;
import org.apache.lucene.index.ConcurrentMergeScheduler;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.store.Directory;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** Changes an index on disk. Each call is one commit: all of it happens or, whatever goes wrong, none. */
public final class Indexer {
    /** Merges copy everything again, so they wait until segments are many. */
    private static final int MERGE_FACTOR = 20;

    private final Path folder;
    private @Nullable Analysis asked;
    private int threads = Runtime.getRuntime().availableProcessors();
    private LongConsumer progress = count -> {};

    /** What a call did, and how many documents the index then has. */
    public record Changes(int added, int replaced, int deleted, int total) {}

    /** The folder is an index of ours, is empty or does not exist. */
    public Indexer(Path folder) {
        this.folder = folder;
    }

    /** Sets the analysis of a new index, {@code korean} by default. An existing index refuses any but its own. */
    public Indexer analysis(@Nullable Analysis analysis) {
        this.asked = analysis;
        return this;
    }

    /** Sets how many threads index at once. The default is one for each core. */
    public Indexer threads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
        this.threads = threads;
        return this;
    }

    /** Reports the number of documents indexed so far, now and then, from any thread. */
    public Indexer progress(LongConsumer progress) {
        this.progress = progress;
        return this;
    }

    /** Adds documents, replacing those that have the same ids. Makes the index if there is none. */
    public Changes add(Corpus corpus) throws IOException {
        try (IndexFolder index = IndexFolder.lock(folder)) {
            Analysis analysis = index.prepare(asked);
            // The same file then has the same name, whatever the working directory.
            Corpus named = corpus.namedFrom(folder.toAbsolutePath().resolve(".."));
            Changes changes = write(index.directory(), named, analysis);
            index.keep();
            return changes;
        } catch (FileSystemException e) {
            throw e; // names its own file
        } catch (IOException e) {
            throw new IOException(folder + ": " + e.getMessage() + "; nothing was added", e);
        }
    }

    /** Deletes documents. If an id is not in the index, none is deleted. */
    public Changes delete(Collection<String> ids) throws IOException {
        SearchIndex.requireIndex(folder);
        try (IndexFolder index = IndexFolder.lock(folder);
                SearchIndex before = SearchIndex.open(folder);
                IndexWriter writer = new IndexWriter(index.directory(), config())) {
            for (String id : ids) {
                if (before.find(id) < 0) {
                    throw new BadInputException(
                            folder, "no document has the id " + BadInputException.quote(id) + "; nothing was deleted");
                }
                writer.deleteDocuments(IndexFormat.idTerm(id));
            }
            int total = commit(writer);
            return new Changes(0, 0, before.size() - total, total);
        }
    }

    Changes write(Directory directory, Corpus corpus, Analysis analysis) throws IOException {
        DocumentChecks checks = new DocumentChecks(dimensions(directory));
        try (IndexWriter writer = new IndexWriter(directory, config());
                SegmentPipeline pipeline =
                        new SegmentPipeline(writer, analysis, threads, corpus.estimatedLength(), progress)) {
            int before = writer.getDocStats().numDocs;
            corpus.forEach(document -> {
                checks.check(document);
                pipeline.add(document);
            });
            pipeline.finish();
            writer.setLiveCommitData(IndexFormat.commitData(analysis).entrySet());
            int total = commit(writer);
            return new Changes(total - before, checks.count() - (total - before), 0, total);
        }
    }

    private static int commit(IndexWriter writer) throws IOException {
        writer.flush();
        writer.maybeMerge();
        ((ConcurrentMergeScheduler) writer.getConfig().getMergeScheduler()).sync();
        writer.commit();
        return writer.getDocStats().numDocs;
    }

    private static int dimensions(Directory directory) throws IOException {
        if (!DirectoryReader.indexExists(directory)) {
            return 0;
        }
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            return IndexFormat.dimensions(reader);
        }
    }

    /** A writer that closes without a commit rolls back. */
    static IndexWriterConfig config() {
        // It joins only neighbouring segments, which keeps documents in order.
        LogByteSizeMergePolicy policy = new LogByteSizeMergePolicy();
        policy.setMergeFactor(MERGE_FACTOR);
        ConcurrentMergeScheduler scheduler = new ConcurrentMergeScheduler() {
            @Override
            protected void handleMergeException(Throwable fault) {
                // The writer has closed itself, and its next call throws the fault on the caller's thread.
            }
        };
        scheduler.disableAutoIOThrottle();
        return new IndexWriterConfig()
                .setCodec(IndexFormat.codec())
                .setMergePolicy(policy)
                .setMergeScheduler(scheduler)
                .setCommitOnClose(false);
    }
}
