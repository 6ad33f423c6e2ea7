import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.Version;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.OkapiBM25Similarity;

/** Uses the two jars that also run on Lucene 9.12, and prints Lucene's version with the best text's number. */
public final class DropIn {
    public static void main(String[] args) throws Exception {
        KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer();
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(analyzer))) {
            for (String text : new String[] {"환불 가능", "환불 불가능"}) {
                Document document = new Document();
                analyzer.addTo(document, "text", text);
                writer.addDocument(document);
            }
            IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(writer));
            searcher.setSimilarity(new OkapiBM25Similarity(1.2f, 0.75f));
            int best = searcher.search(analyzer.query("text", "환불 불가능"), 1).scoreDocs[0].doc;
            System.out.println("Lucene " + Version.LATEST + ": " + best);
        }
    }
}
