package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.NoMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.ThreadInterruptedException;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.korean.KoreanBulkWriter;

/**
 * Indexes on all cores, yet numbers documents in the corpus's order, so that ties rank the same way on every run.
 * Threads sharing an IndexWriter would interleave; here each turns a stretch of the corpus into a segment of its own,
 * and the segments join the index in order.
 */
final class SegmentPipeline implements AutoCloseable {
    private static final long SHORTEST_STRETCH = 200_000;
    private static final long LONGEST_STRETCH = 10_000_000;

    /** What a waiting document takes beyond its text, in characters. */
    private static final int DOCUMENT_OVERHEAD = 60;

    /** The heap to allow a thread for each character of its stretch: text, postings, segment and headroom. */
    private static final int BYTES_PER_CHARACTER = 40;

    private static final int PROGRESS_INTERVAL = 1000;

    private final IndexWriter writer;
    private final Analysis analysis;
    private final int threads;
    private final long estimatedLength;
    private final LongConsumer progress;
    private final boolean mayReplace;
    private final ExecutorService workers;
    private final Queue<Future<Segment>> inOrder = new ArrayDeque<>();
    private final AtomicLong indexed = new AtomicLong();
    private List<Document> stretch = new ArrayList<>();
    private long stretchLength;
    private long totalLength;
    private volatile boolean closed;

    private record Segment(Directory files, List<Term> replacedIds) {}

    SegmentPipeline(IndexWriter writer, Analysis analysis, int threads, long estimatedLength, LongConsumer progress) {
        this.writer = writer;
        this.analysis = analysis;
        this.threads = threads;
        this.estimatedLength = estimatedLength;
        this.progress = progress;
        analysis.analyzer(); // so that a bad word list is not blamed on the first document
        this.mayReplace = writer.getDocStats().numDocs > 0;
        this.workers = Executors.newFixedThreadPool(threads);
    }

    void add(Document document) throws IOException {
        stretch.add(document);
        stretchLength += document.length() + DOCUMENT_OVERHEAD;
        if (stretchLength >= targetLength()) {
            submit();
            // One stretch waits ready for whichever thread finishes first.
            while (inOrder.size() > (threads == 1 ? 0 : threads)) {
                append(inOrder.remove());
            }
        }
    }

    void finish() throws IOException {
        if (!stretch.isEmpty()) {
            submit();
        }
        while (!inOrder.isEmpty()) {
            append(inOrder.remove());
        }
    }

    /** Long enough to make few segments, short enough to keep every thread busy and to fit the heap. */
    private long targetLength() {
        long share = Math.max(estimatedLength, totalLength) / (2L * threads);
        long affordable = Runtime.getRuntime().maxMemory() / BYTES_PER_CHARACTER / threads;
        return Math.clamp(Math.min(share, affordable), SHORTEST_STRETCH, LONGEST_STRETCH);
    }

    private void submit() {
        Queue<Document> documents = new ArrayDeque<>(stretch);
        FutureTask<Segment> task = new FutureTask<>(() -> build(documents));
        inOrder.add(task);
        workers.execute(task);
        totalLength += stretchLength;
        stretch = new ArrayList<>();
        stretchLength = 0;
    }

    private Segment build(Queue<Document> documents) throws IOException {
        IndexWriterConfig config = new IndexWriterConfig(analysis.analyzer())
                .setCodec(writer.getConfig().getCodec())
                .setSimilarity(IndexFormat.norms())
                .setMergePolicy(NoMergePolicy.INSTANCE)
                .setMergeScheduler(NoMergeScheduler.INSTANCE)
                .setUseCompoundFile(false)
                .setRAMBufferSizeMB(256)
                .setCommitOnClose(false);
        Segment segment = new Segment(new ByteBuffersDirectory(), new ArrayList<>());
        try (KoreanBulkWriter segmentWriter = new KoreanBulkWriter(segment.files(), config)) {
            for (Document document = documents.poll(); document != null && !closed; document = documents.poll()) {
                try {
                    segmentWriter.addDocument(IndexFormat.fields(document, analysis));
                } catch (IllegalArgumentException e) {
                    throw document.error(String.valueOf(e.getMessage()).replaceFirst("(?s)\\. +Please correct.*", ""));
                }
                if (mayReplace) {
                    segment.replacedIds().add(IndexFormat.idTerm(document.id()));
                }
                long count = indexed.incrementAndGet();
                if (count % PROGRESS_INTERVAL == 0) {
                    progress.accept(count);
                }
            }
            if (!closed) {
                segmentWriter.commit();
            }
        }
        return segment;
    }

    private void append(Future<Segment> pending) throws IOException {
        try {
            Segment segment = pending.get();
            writer.deleteDocuments(segment.replacedIds().toArray(Term[]::new));
            writer.addIndexes(segment.files());
        } catch (ExecutionException e) {
            throw IOUtils.rethrowAlways(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ThreadInterruptedException(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        workers.close();
    }
}
