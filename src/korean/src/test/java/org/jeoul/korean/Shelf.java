package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;

/** A few texts in an index, searched with all the evidence or with the morphemes alone. */
final class Shelf {
    static final String FIELD = "body";
    static final KoreanSearchAnalyzer DEFAULT = new KoreanSearchAnalyzer();

    final IndexSearcher searcher;
    private final KoreanSearchAnalyzer analyzer;
    private final List<String> texts;

    Shelf(String... texts) throws IOException {
        this(DEFAULT, texts);
    }

    Shelf(KoreanSearchAnalyzer analyzer, String... texts) throws IOException {
        this(analyzer, (document, text) -> analyzer.addTo(document, FIELD, text), texts);
    }

    /** Texts in an ordinary field, for which the writer calls the analyzer that the queries use too. */
    static Shelf plain(KoreanSearchAnalyzer analyzer, String... texts) throws IOException {
        return new Shelf(analyzer, (document, text) -> document.add(new TextField(FIELD, text, Field.Store.NO)), texts);
    }

    private Shelf(KoreanSearchAnalyzer analyzer, BiConsumer<Document, String> adding, String... texts)
            throws IOException {
        this.analyzer = analyzer;
        this.texts = List.of(texts);
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
            for (String text : texts) {
                Document document = new Document();
                adding.accept(document, text);
                writer.addDocument(document);
            }
        }
        searcher = new IndexSearcher(DirectoryReader.open(directory));
    }

    List<String> find(String query) throws IOException {
        return hits(analyzer.query(FIELD, query));
    }

    List<String> findByMorphemes(String query) throws IOException {
        return hits(new QueryBuilder(analyzer).createBooleanQuery(FIELD, query));
    }

    List<String> findAllMorphemes(String query) throws IOException {
        return hits(new QueryBuilder(analyzer).createBooleanQuery(FIELD, query, Occur.MUST));
    }

    List<String> findPhrase(String phrase) throws IOException {
        return hits(new QueryBuilder(analyzer).createPhraseQuery(FIELD, phrase));
    }

    List<String> hits(Query query) throws IOException {
        return query == null
                ? List.of()
                : Arrays.stream(searcher.search(query, texts.size()).scoreDocs)
                        .map(hit -> texts.get(hit.doc))
                        .toList();
    }

    /** The text comes first, and not by a tie. */
    void assertFirst(String text, String query) throws IOException {
        ScoreDoc[] hits = searcher.search(analyzer.query(FIELD, query), 2).scoreDocs;
        assertFalse(hits.length == 0, "no hit for " + query);
        assertEquals(text, texts.get(hits[0].doc), query);
        assertTrue(hits.length == 1 || hits[0].score > hits[1].score, "a tie for " + query);
    }

    static List<String> terms(Analyzer analyzer, String text) throws IOException {
        List<String> terms = new ArrayList<>();
        try (TokenStream tokens = analyzer.tokenStream(FIELD, text)) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                terms.add(term.toString());
            }
            tokens.end();
        }
        return terms;
    }
}
