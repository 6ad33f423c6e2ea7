package org.jeoul.search;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.IntField;
import org.apache.lucene.document.KeywordField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.facet.FacetsConfig;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesFacetField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.tests.analysis.MockTokenizer;
import org.apache.lucene.tests.util.TestUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.jeoul.similarity.OkapiBM25Similarity;

/** An index that random additions, updates and deletions change, beside plain lists of what it should hold. */
final class RandomIndex implements Closeable {
    static final String TEXT = "text";
    static final String TITLE = "title";
    static final String GROUP = "group";
    static final String NUMBER = "number";
    static final String JOIN = "join";
    static final String COLOUR = "colour";
    static final FacetsConfig FACETS = new FacetsConfig();

    /** The tokens of each live document, by id and field. */
    final Map<Integer, Map<String, List<String>>> live = new TreeMap<>();

    final IndexWriter writer;

    private final Random random;
    private final Directory directory = new ByteBuffersDirectory();
    private final int vocabulary;
    private final IntUnaryOperator lengths;
    private FieldType type = TextField.TYPE_NOT_STORED;
    private Similarity norms = new BM25Similarity();
    private int nextId;

    /** Takes the length of each new document from a function of a random number below 1,000. */
    RandomIndex(Random random, int vocabulary, IntUnaryOperator lengths) throws IOException {
        this.random = random;
        this.vocabulary = vocabulary;
        this.lengths = lengths;
        Similarity switchable = new PerFieldSimilarityWrapper() {
            @Override
            public Similarity get(String field) {
                return norms;
            }
        };
        this.writer = new IndexWriter(
                directory,
                new IndexWriterConfig(new MockAnalyzer(random, MockTokenizer.WHITESPACE, false))
                        .setCodec(TestUtil.getDefaultCodec())
                        .setMergeScheduler(new SerialMergeScheduler())
                        .setSimilarity(switchable));
    }

    void writeNormsWith(Similarity similarity) {
        norms = similarity;
    }

    void useType(FieldType fieldType) {
        type = fieldType;
    }

    /** Returns a term, the low numbers far more often than the high ones. */
    String term() {
        return "t" + (int) Math.pow(vocabulary + 1, random.nextDouble());
    }

    List<String> terms(int count) {
        return Stream.generate(this::term).limit(count).toList();
    }

    void add(int documents) throws IOException {
        for (int i = 0; i < documents; i++) {
            put(nextId++);
        }
    }

    private void put(int id) throws IOException {
        put(id, terms(random.nextInt(4)), terms(lengths.applyAsInt(random.nextInt(1000))));
    }

    void put(int id, List<String> title, List<String> text) throws IOException {
        Document document = new Document();
        document.add(new StringField("id", Integer.toString(id), Field.Store.NO));
        document.add(new NumericDocValuesField("id", id));
        document.add(new StringField(GROUP, Integer.toString(Integer.numberOfTrailingZeros(id + 1)), Field.Store.NO));
        document.add(new Field(TITLE, String.join(" ", title), type));
        document.add(new Field(TEXT, String.join(" ", text), type));
        document.add(new StoredField(TEXT, String.join(" ", text)));
        document.add(new IntField(NUMBER, id * 31 % 100, Field.Store.NO));
        document.add(new KeywordField(JOIN, Integer.toString(id / 3), Field.Store.NO));
        document.add(new SortedDocValuesField(JOIN + "-ordinal", new BytesRef(Integer.toString(id / 3))));
        document.add(new SortedSetDocValuesFacetField(COLOUR, "c" + id % 5));
        writer.updateDocument(new Term("id", Integer.toString(id)), FACETS.build(document));
        live.put(id, Map.of(TITLE, title, TEXT, text));
    }

    void delete(int id) throws IOException {
        writer.deleteDocuments(new Term("id", Integer.toString(id)));
        live.remove(id);
    }

    /** Updates or deletes this many documents. */
    void change(int documents) throws IOException {
        for (int i = 0; i < documents; i++) {
            if (random.nextBoolean()) {
                put(random.nextInt(nextId));
            } else {
                delete(random.nextInt(nextId));
            }
        }
    }

    /** Returns a new index of the live documents alone, whose norms are true lengths: exact under a plain searcher. */
    RandomIndex rebuiltWithWideNorms() throws IOException {
        RandomIndex rebuilt = new RandomIndex(random, vocabulary, lengths);
        rebuilt.writeNormsWith(new OkapiBM25Similarity().withWideNorms());
        for (Map.Entry<Integer, Map<String, List<String>>> document : live.entrySet()) {
            rebuilt.put(
                    document.getKey(),
                    document.getValue().get(TITLE),
                    document.getValue().get(TEXT));
        }
        return rebuilt;
    }

    DirectoryReader open() throws IOException {
        return DirectoryReader.open(writer);
    }

    /** Returns the counts of a field's terms in each live document, by id. */
    Map<Integer, Map<String, Integer>> counts(String field) {
        boolean frequencies = type.indexOptions() != IndexOptions.DOCS;
        Map<Integer, Map<String, Integer>> counts = new TreeMap<>();
        live.forEach((id, fields) -> counts.put(
                id,
                fields.get(field).stream()
                        .collect(Collectors.toMap(term -> term, term -> 1, (a, b) -> frequencies ? a + b : 1))));
        return counts;
    }

    static int id(IndexReader reader, int doc) throws IOException {
        NumericDocValues ids = MultiDocValues.getNumericValues(reader, "id");
        ids.advanceExact(doc);
        return (int) ids.longValue();
    }

    static Query disjunction(String field, List<String> terms) {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        terms.forEach(term -> any.add(new TermQuery(new Term(field, term)), Occur.SHOULD));
        return any.build();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(writer, directory);
    }
}
