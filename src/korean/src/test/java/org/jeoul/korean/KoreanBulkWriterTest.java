package org.jeoul.korean;

import java.io.IOException;
import java.util.Random;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.tests.util.TestUtil;

public class KoreanBulkWriterTest extends LuceneTestCase {
    /** Closing a test directory also runs CheckIndex on it. */
    public void testWritesWhatIndexWriterWrites() throws IOException {
        Random random = new Random(random().nextLong());
        try (KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer();
                Directory expected = newDirectory();
                Directory actual = newDirectory()) {
            try (IndexWriter plain = new IndexWriter(expected, config(analyzer, 16));
                    KoreanBulkWriter bulk = new KoreanBulkWriter(actual, config(analyzer, 0.4))) {
                for (int i = 0; i < 600; i++) {
                    Document document = new Document();
                    document.add(new StringField("id", "d" + i, Field.Store.YES));
                    for (int values = random.nextInt(4); values > 0; values--) {
                        String field = random.nextBoolean() ? "title" : "text";
                        analyzer.addTo(
                                document, field, RandomKorean.text(random, random.nextInt(i % 50 == 0 ? 400 : 30)));
                    }
                    plain.addDocument(document);
                    bulk.addDocument(document);
                    if (i == 100) {
                        bulk.commit();
                    }
                }
            }
            try (DirectoryReader left = DirectoryReader.open(expected);
                    DirectoryReader right = DirectoryReader.open(actual)) {
                assertReaderEquals("bulk", left, right);
            }
        }
    }

    public void testAFailedDocumentLeavesTheLastCommit() throws IOException {
        try (KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer();
                Directory directory = newDirectory()) {
            Document good = new Document();
            analyzer.addTo(good, "text", "임대차 계약");
            Document bad = new Document();
            analyzer.addTo(bad, "text", "전세 보증금");
            bad.add(new StringField("id", "x".repeat(IndexWriter.MAX_TERM_LENGTH + 1), Field.Store.NO));
            try (KoreanBulkWriter writer = new KoreanBulkWriter(directory, config(analyzer, 16))) {
                writer.addDocument(good);
                writer.commit();
                expectThrows(IllegalArgumentException.class, () -> writer.addDocument(bad));
                expectThrows(AlreadyClosedException.class, () -> writer.addDocument(good));
            }
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                assertEquals(1, reader.maxDoc());
            }
        }
    }

    private static IndexWriterConfig config(KoreanSearchAnalyzer analyzer, double megabytes) {
        LogDocMergePolicy inOrder = new LogDocMergePolicy();
        inOrder.setMergeFactor(3);
        return new IndexWriterConfig(analyzer)
                .setCodec(TestUtil.getDefaultCodec())
                .setRAMBufferSizeMB(megabytes)
                .setMergePolicy(inOrder);
    }
}
