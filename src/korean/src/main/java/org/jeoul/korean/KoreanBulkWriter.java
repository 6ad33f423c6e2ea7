package org.jeoul.korean;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.Fields;
import org.apache.lucene.index.FilterLeafReader.FilterFields;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.Terms;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.jeoul.korean.bulk.FlushCodec;
import org.jeoul.korean.bulk.TokenLog;
import org.jspecify.annotations.Nullable;

/**
 * Adds many documents faster than an {@link IndexWriter}, and writes the same index.
 *
 * <p>The bigrams of {@link KoreanSearchAnalyzer#addTo} are most of its tokens, and a writer spends
 * most of its time waiting for memory while it files each under its term. This class sorts them when a segment is
 * flushed, and leaves all other fields to a writer. It only adds, and is for one thread. To use several, give each a
 * directory and join them with {@link IndexWriter#addIndexes(Directory...)}.
 */
public final class KoreanBulkWriter implements Closeable {
    /** Well below the size at which a writer flushes whatever it was told. */
    private static final double MAX_BUFFER_MB = 1024;

    private final IndexWriter writer;
    private final long bufferBytes;
    private final Map<String, TokenLog> logs = new HashMap<>();
    private final Length length = new Length();
    private int buffered;

    /**
     * Opens the index. The configuration is used up, as by a writer. Its RAM buffer says when to flush, and its
     * similarity may use only a field's length for the norm, as Lucene's and Jeoul's do.
     */
    public KoreanBulkWriter(Directory directory, IndexWriterConfig config) throws IOException {
        if (config.getIndexSort() != null) {
            throw new IllegalArgumentException("KoreanBulkWriter cannot sort an index; use an IndexWriter");
        }
        double megabytes = config.getRAMBufferSizeMB() > 0 ? config.getRAMBufferSizeMB() : MAX_BUFFER_MB;
        bufferBytes = (long) (Math.min(megabytes, MAX_BUFFER_MB) * (1 << 20));
        config.setMaxBufferedDocs(Integer.MAX_VALUE)
                .setRAMBufferSizeMB(IndexWriterConfig.DISABLE_AUTO_FLUSH)
                .setCodec(new FlushCodec(config.getCodec(), this::withLogs));
        writer = new IndexWriter(directory, config);
    }

    /** Adds a document. If that fails, this writer closes, and the index stays as it was at the last commit. */
    public void addDocument(Iterable<? extends IndexableField> document) throws IOException {
        boolean added = false;
        try {
            List<IndexableField> fields = new ArrayList<>();
            for (IndexableField field : document) {
                fields.add(field instanceof EvidenceField evidence && !evidence.hasPositions() ? log(evidence) : field);
            }
            writer.addDocument(fields);
            buffered++;
            long bytes = writer.ramBytesUsed();
            for (TokenLog log : logs.values()) {
                bytes += log.bytes();
            }
            if (bytes > bufferBytes) {
                flush();
            }
            added = true;
        } finally {
            if (!added) {
                IOUtils.closeWhileHandlingException(writer::rollback);
            }
        }
    }

    private void flush() throws IOException {
        writer.flush();
        logs.clear();
        buffered = 0;
    }

    /** Makes the documents added so far durable and visible. */
    public void commit() throws IOException {
        flush();
        writer.commit();
    }

    /** The writer gets one token that counts for all, so that it writes the right norm. */
    private Field log(EvidenceField field) throws IOException {
        TokenLog log = logs.computeIfAbsent(field.name(), unused -> new TokenLog());
        try (TokenStream tokens = field.tokens()) {
            int count = log.add(buffered, tokens);
            return new Field(field.name(), length, field.fieldType()) {
                @Override
                public TokenStream tokenStream(Analyzer analyzer, @Nullable TokenStream reuse) {
                    length.remaining = count;
                    return length;
                }
            };
        }
    }

    private Fields withLogs(Fields flushed) {
        return new FilterFields(flushed) {
            @Override
            public Terms terms(String field) throws IOException {
                TokenLog log = logs.get(field);
                return log == null ? super.terms(field) : log.invert();
            }
        };
    }

    /** Commits, unless the configuration says otherwise. */
    @Override
    public void close() throws IOException {
        writer.close();
    }

    private static final class Length extends TokenStream {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
        private int remaining;

        @Override
        public boolean incrementToken() {
            if (remaining == 0) {
                return false;
            }
            clearAttributes();
            term.append('.');
            frequency.setTermFrequency(remaining);
            remaining = 0;
            return true;
        }
    }
}
