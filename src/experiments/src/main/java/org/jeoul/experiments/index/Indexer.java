package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.lucene.index.ConcurrentMergeScheduler;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** Changes an index on disk. Each call is one commit: all of it happens or, whatever goes wrong, none. */
public final class Indexer {
    /**
     * Every term of a query is looked up in every segment, so a run that writes this share of the index leaves it as one.
     * Smaller runs wait for the merge policy, since a merge copies everything again.
     */
    private static final double SHARE_WORTH_MERGING = 0.2;

    private static final int MERGE_FACTOR = 5;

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

    /** Sets the analysis of a new index, {@code korean} by default. An existing index takes another only in {@link #reindex}. */
    public Indexer analysis(@Nullable Analysis analysis) {
        this.asked = analysis;
        return this;
    }

    /** Sets how many threads index at once. The default is one for each core. */
    public Indexer threads(int threads) {
        if (threads < 1) {
            throw new BadInputException("threads must be at least 1, not " + threads);
        }
        this.threads = threads;
        return this;
    }

    /** Reports the number of documents indexed so far, now and then, from any thread. */
    public Indexer progress(LongConsumer progress) {
        this.progress = progress;
        return this;
    }

    /**
     * Adds documents, replacing those that have the same ids. Documents that were named after one of the corpus's files
     * are replaced as a whole, since an edit moves their ids. Makes the index if there is none, and brings an outdated
     * one up to date.
     */
    public Changes add(Corpus corpus) throws IOException {
        // The same file then has the same name, whatever the working directory.
        return change(corpus.namedFrom(folder.toAbsolutePath().resolve("..")), false);
    }

    /** Analyses the stored text again, with today's analyzer and any word lists that {@link #analysis} has set. */
    public Changes reindex() throws IOException {
        IndexFiles.requireIndex(folder);
        return change(Corpus.of(List.of()), true);
    }

    private Changes change(Corpus corpus, boolean reindex) throws IOException {
        try (IndexFolder index = IndexFolder.lock(folder)) {
            SegmentInfos last = index.begin();
            Corpus batch = corpus.inBatch(last == null ? 1 : last.getGeneration() + 1);
            boolean rewrite = reindex || (last != null && !IndexFormat.isCurrent(last.getUserData()));
            return write(index.directory(), batch, analysisAfter(last, reindex), rewrite);
        } catch (FileSystemException e) {
            throw e; // names its own file
        } catch (IOException e) {
            throw new IOException(
                    folder + ": " + e.getMessage() + "; nothing was " + (reindex ? "changed" : "added"), e);
        }
    }

    private Analysis analysisAfter(@Nullable SegmentInfos last, boolean reindex) {
        Analysis own = last == null ? null : IndexFormat.analysis(last.getUserData(), folder);
        if (last == null || own == null) {
            return asked != null ? asked : Analysis.named(Analysis.DEFAULT_NAME);
        }
        if (asked == null) {
            return own;
        }
        return reindex || last.size() == 0 ? own.changedTo(asked) : own.adopt(asked, folder);
    }

    /** Deletes documents. If an id is not in the index, none is deleted. */
    public Changes delete(Collection<String> ids) throws IOException {
        IndexFiles.requireIndex(folder);
        try (IndexFolder index = IndexFolder.lock(folder);
                DirectoryReader before = IndexFiles.read(folder, DirectoryReader::open);
                IndexWriter writer = new IndexWriter(index.directory(), config())) {
            for (String id : ids) {
                if (Layout.firstWith(before, IndexFormat.idTerm(id)) < 0) {
                    throw new BadInputException(
                            folder, "no document has the id " + BadInputException.quote(id) + "; nothing was deleted");
                }
                writer.deleteDocuments(IndexFormat.idTerm(id));
            }
            int total = commit(writer);
            return new Changes(0, 0, before.numDocs() - total, total);
        }
    }

    Changes write(Directory directory, Corpus corpus, Analysis analysis, boolean reindex) throws IOException {
        try (DirectoryReader old = DirectoryReader.indexExists(directory) ? DirectoryReader.open(directory) : null;
                IndexWriter writer = new IndexWriter(directory, config())) {
            int before = writer.getDocStats().numDocs;
            if (reindex && old != null) {
                writer.deleteAll(); // like all else, only once the writer commits
                append(writer, new StoredDocuments(old), analysis, document -> {});
            }
            writer.deleteDocuments(
                    corpus.sources().stream().map(IndexFormat::sourceTerm).toArray(Term[]::new));
            DocumentChecks checks = new DocumentChecks(old);
            append(writer, analysis.source(corpus), analysis, checks::check);
            writer.setLiveCommitData(IndexFormat.commitData(analysis).entrySet());
            if (reindex || checks.count() >= SHARE_WORTH_MERGING * before) {
                writer.forceMerge(1);
            }
            int total = commit(writer);
            int added = checks.count() - checks.replacing();
            return new Changes(added, checks.replacing(), before + added - total, total);
        }
    }

    private void append(IndexWriter writer, Corpus corpus, Analysis analysis, IOConsumer<Document> check)
            throws IOException {
        try (SegmentPipeline pipeline =
                new SegmentPipeline(writer, analysis, threads, corpus.estimatedLength(), progress)) {
            corpus.forEach(document -> {
                check.accept(document);
                pipeline.add(document);
            });
            pipeline.finish();
        }
    }

    private static int commit(IndexWriter writer) throws IOException {
        writer.flush();
        writer.maybeMerge();
        ((ConcurrentMergeScheduler) writer.getConfig().getMergeScheduler()).sync();
        writer.commit();
        return writer.getDocStats().numDocs;
    }

    /** A writer that closes without a commit rolls back. */
    static IndexWriterConfig config() {
        // It joins only neighbouring segments, which keeps documents in order.
        LogByteSizeMergePolicy policy = new LogByteSizeMergePolicy();
        policy.setMergeFactor(MERGE_FACTOR);
        policy.setNoCFSRatio(0); // a compound file is one more copy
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
