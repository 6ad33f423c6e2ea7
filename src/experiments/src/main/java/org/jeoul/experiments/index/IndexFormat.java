package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.codecs.KnnVectorsFormat;
import org.apache.lucene.codecs.KnnVectorsReader;
import org.apache.lucene.codecs.KnnVectorsWriter;
import org.apache.lucene.codecs.lucene104.Lucene104Codec;
import org.apache.lucene.codecs.lucene99.Lucene99HnswVectorsFormat;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.SegmentReadState;
import org.apache.lucene.index.SegmentWriteState;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.jspecify.annotations.Nullable;

/**
 * What an index holds. Title and text are inverted together, and the title again alone; {@link TextFieldReader}
 * derives the text alone from those two, so that no text is analysed twice.
 */
final class IndexFormat {
    /** Raise it when the fields change, or the tokens that an analyzer gives. */
    static final int VERSION = 2;

    static final String ID = "id";

    /** The {@linkplain Document#source file} that a document was named after. */
    static final String SOURCE = "source";

    static final int MAX_ID_LENGTH = 4096;
    static final int MAX_DIMENSIONS = 16_384;

    private static final String VERSION_KEY = "jeoul.format";
    private static final String FINGERPRINT_KEY = "jeoul.fingerprint";

    /** Queries are bags of words, so positions would go unread. */
    private static final FieldType WORDS = new FieldType();

    static {
        WORDS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        WORDS.freeze();
    }

    private IndexFormat() {}

    static Map<String, String> commitData(Analysis analysis) {
        Map<String, String> data = new HashMap<>(analysis.toMap());
        data.put(VERSION_KEY, Integer.toString(VERSION));
        data.put(FINGERPRINT_KEY, analysis.fingerprint());
        return data;
    }

    /** The analysis that a commit records, or null if another program made the commit. */
    static @Nullable Analysis analysis(Map<String, String> commitData, Path folder) {
        String version = commitData.get(VERSION_KEY);
        if (version == null) {
            return null;
        }
        if (version.equals("1")) {
            Map<String, String> data = new HashMap<>(commitData);
            data.computeIfPresent("jeoul.stop-words", (key, words) -> withCommas(words));
            return Analysis.fromMap(data);
        }
        if (!version.equals(Integer.toString(VERSION))) {
            throw new BadInputException(
                    folder,
                    "the index has format " + version + ", but this Jeoul reads formats up to " + VERSION
                            + "; use a newer Jeoul, or index the corpus into a new folder");
        }
        return Analysis.fromMap(commitData);
    }

    /** In format 1 a space separated stop words too. */
    private static String withCommas(String stopWords) {
        return stopWords.replaceAll("(?m)(^|\\h)#.*", "").replaceAll("\\h+", ",");
    }

    /** Whether a commit of ours holds other tokens than its analysis gives today. */
    static boolean isOutdated(Map<String, String> commitData) {
        Analysis analysis = Analysis.fromMap(commitData);
        return isFormat1(commitData)
                ? analysis.name().equals(Analysis.DEFAULT_NAME) // format 2 changed no other analyzer
                : !analysis.fingerprint().equals(commitData.get(FINGERPRINT_KEY));
    }

    /** Whether documents can be added to a commit of ours as it is. Format 1 does not know their sources. */
    static boolean isCurrent(Map<String, String> commitData) {
        return !isFormat1(commitData) && !isOutdated(commitData);
    }

    static boolean isFormat1(Map<String, String> commitData) {
        return "1".equals(commitData.get(VERSION_KEY));
    }

    /** The dimensions of an index's vectors, or 0 if it has none. */
    static int dimensions(IndexReader reader) {
        return reader.leaves().stream()
                .map(leaf -> leaf.reader().getFieldInfos().fieldInfo(SearchIndex.VECTOR))
                .mapToInt(info -> info == null ? 0 : info.getVectorDimension())
                .max()
                .orElse(0);
    }

    /** Ids that look the same are the same, though macOS decomposes the Hangul in them. */
    static Term idTerm(String id) {
        return new Term(ID, Normalizer.normalize(id, Normalizer.Form.NFC));
    }

    static Term sourceTerm(String source) {
        return new Term(SOURCE, source);
    }

    static org.apache.lucene.document.Document fields(Document document, Analysis analysis) throws IOException {
        var fields = new org.apache.lucene.document.Document();
        fields.add(new StringField(ID, idTerm(document.id()).bytes(), Field.Store.NO));
        fields.add(new BinaryDocValuesField(ID, new BytesRef(document.id())));
        if (!document.title().isEmpty()) {
            fields.add(new StoredField(SearchIndex.TITLE, document.title()));
            addWords(fields, SearchIndex.TITLE, document.title(), analysis);
            addWords(fields, SearchIndex.CONTENTS, document.title(), analysis);
        }
        fields.add(new StoredField(SearchIndex.TEXT, document.text()));
        addWords(fields, SearchIndex.CONTENTS, document.text(), analysis);
        if (document.vector() != null) {
            fields.add(new KnnFloatVectorField(SearchIndex.VECTOR, document.vector(), VectorSimilarityFunction.COSINE));
        }
        if (document.source() != null) {
            fields.add(new StringField(SOURCE, document.source(), Field.Store.YES));
        }
        MetadataField.addTo(fields, document.metadata());
        return fields;
    }

    private static void addWords(
            org.apache.lucene.document.Document fields, String name, String text, Analysis analysis) {
        if (analysis.hasEvidence() && analysis.analyzer() instanceof KoreanSearchAnalyzer korean) {
            korean.addTo(fields, name, text);
        } else {
            fields.add(new Field(name, text, WORDS));
        }
    }

    /**
     * Character evidence is most of an index, so its norms hold exact lengths, which a searcher would otherwise work
     * out from the postings at every start. Words keep Lucene's own norms, for the presets that reproduce its scores.
     */
    static Similarity norms() {
        Similarity stock = new BM25Similarity();
        Similarity wide = new OkapiBM25Similarity().withWideNorms();
        return new PerFieldSimilarityWrapper() {
            @Override
            public Similarity get(String field) {
                return hasWideNorms(field) ? wide : stock;
            }
        };
    }

    static boolean hasWideNorms(String field) {
        return !List.of(SearchIndex.CONTENTS, SearchIndex.TITLE, SearchIndex.TEXT)
                .contains(field);
    }

    /** Lucene's own codec, without its cap of 1,024 dimensions, which many embedding models exceed. */
    static Codec codec() {
        KnnVectorsFormat standard = new Lucene99HnswVectorsFormat();
        KnnVectorsFormat wide = new KnnVectorsFormat(standard.getName()) {
            @Override
            public KnnVectorsWriter fieldsWriter(SegmentWriteState state) throws IOException {
                return standard.fieldsWriter(state);
            }

            @Override
            public KnnVectorsReader fieldsReader(SegmentReadState state) throws IOException {
                return standard.fieldsReader(state);
            }

            @Override
            public int getMaxDimensions(String field) {
                return MAX_DIMENSIONS;
            }
        };
        return new Lucene104Codec() {
            @Override
            public KnnVectorsFormat getKnnVectorsFormatForField(String field) {
                return wide;
            }
        };
    }
}
