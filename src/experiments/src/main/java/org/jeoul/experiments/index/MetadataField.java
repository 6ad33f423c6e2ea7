package org.jeoul.experiments.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * How an index holds metadata: stored whole as JSON, and indexed for filters as one term for each value, made of its
 * key, its type and itself. All keys share one field, so they cost nothing however many there are.
 */
final class MetadataField {
    static final String NAME = "metadata";

    /** A longer key or value is indexed as its digest, which keeps terms within Lucene's limit and the index small. */
    private static final int LONGEST_PLAIN = 100;

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,1000}(\\.\\d{1,1000})?([eE][-+]?\\d{1,9})?");

    private MetadataField() {}

    static void addTo(Document fields, Map<String, @Nullable Object> metadata) throws IOException {
        if (metadata.isEmpty()) {
            return;
        }
        fields.add(new StoredField(NAME, Json.MAPPER.writeValueAsString(metadata)));
        Set<String> terms = new HashSet<>();
        metadata.forEach((key, value) -> collect(key, prefix(key), value, terms));
        terms.forEach(term -> fields.add(new StringField(NAME, term, Field.Store.NO)));
    }

    private static void collect(String key, String prefix, @Nullable Object value, Set<String> terms) {
        if (value instanceof Map<?, ?> object) {
            object.forEach((name, inner) -> collect(key + "." + name, prefix(key + "." + name), inner, terms));
        } else if (value instanceof Collection<?> elements) {
            elements.forEach(element -> collect(key, prefix, element, terms));
        } else if (value != null) {
            String text = value.toString();
            terms.add(prefix + (value instanceof Number && isNumber(text) ? asNumber(text) : asText(text)));
        }
    }

    static Map<String, @Nullable Object> read(Document stored) throws IOException {
        String json = stored.get(NAME);
        return json == null ? Map.of() : Json.MAPPER.readValue(json, new TypeReference<>() {});
    }

    /** A filter cannot say whether 2024 is a text or a number, so it finds both. */
    static Query matching(Filter.Condition condition) {
        String prefix = prefix(condition.key());
        List<BytesRef> terms = new ArrayList<>();
        for (String value : condition.values()) {
            terms.add(new BytesRef(prefix + asText(value)));
            if (isNumber(value)) {
                terms.add(new BytesRef(prefix + asNumber(value)));
            }
        }
        return new TermInSetQuery(NAME, terms);
    }

    /** The documents that have any value under a key. */
    static Query having(String key) {
        return new PrefixQuery(new Term(NAME, prefix(key)));
    }

    /** With its length in front, no key is the start of another. */
    private static String prefix(String key) {
        String spelled = spell(key);
        return spelled.length() + ":" + spelled;
    }

    private static String asText(String value) {
        return "=" + spell(value);
    }

    private static boolean isNumber(String value) {
        return NUMBER.matcher(value).matches();
    }

    private static String asNumber(String value) {
        return "#" + spell(new BigDecimal(value).stripTrailingZeros().toString());
    }

    private static String spell(String text) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        if (composed.length() <= LONGEST_PLAIN) {
            return "'" + composed;
        }
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(composed.getBytes(UTF_8));
            return "~" + Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }

    /** Loads Jackson only for an index that has metadata. */
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxStringLength(Integer.MAX_VALUE)
                                .maxNameLength(Integer.MAX_VALUE)
                                .maxNumberLength(Integer.MAX_VALUE)
                                .build())
                        .build())
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    }
}
