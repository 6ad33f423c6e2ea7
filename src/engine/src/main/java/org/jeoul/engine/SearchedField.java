package org.jeoul.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.jeoul.korean.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * A field that {@code jeoul_match} searches.
 *
 * @param korean the analyzer that splits the query as the evidence was split, or null if the field has no evidence
 */
record SearchedField(
        String path,
        float boost,
        FieldAnalyzer search,
        @Nullable FieldAnalyzer korean) {
    private static final String TEXT = "text";

    /** Finds the fields that names and patterns stand for. A later one replaces the boost of an earlier. */
    static List<SearchedField> resolve(Map<String, Float> names, Shard shard) throws IOException {
        Map<String, Float> boosts = new LinkedHashMap<>();
        names.forEach((name, boost) -> paths(name, shard).forEach(path -> boosts.put(path, boost)));
        List<SearchedField> fields = new ArrayList<>();
        for (Map.Entry<String, Float> boosted : boosts.entrySet()) {
            String path = boosted.getKey();
            FieldAnalyzer search = shard.searchAnalyzer(path);
            FieldAnalyzer korean =
                    !hasEvidence(path, shard) ? null : search.isKorean() ? search : shard.indexAnalyzer(path);
            // A security plugin hides or masks a field by its name, and its evidence must go with it.
            if (korean == null || isVisible(path, shard.reader())) {
                fields.add(new SearchedField(path, boosted.getValue(), search, korean));
            }
        }
        return fields;
    }

    private static List<String> paths(String name, Shard shard) {
        boolean isPattern = name.contains("*");
        List<String> paths = new ArrayList<>();
        for (String match : isPattern ? new TreeSet<>(shard.fieldNames(name)) : List.of(name)) {
            Shard.Field field = shard.field(match);
            if (field == null || (isPattern && (!isText(field) || isFormerEvidence(field, shard)))) {
                continue;
            }
            if (!isText(field)) {
                throw Match.problem("needs an indexed text field, but [" + match + "] is "
                        + (field.type().equals(TEXT) ? "not indexed" : "of type " + field.type()));
            }
            paths.add(field.path());
        }
        return paths;
    }

    private static boolean isText(Shard.Field field) {
        return field.type().equals(TEXT) && field.isIndexed();
    }

    /** Release 0.1 had no field type, and kept its evidence in ordinary multi-fields. */
    private static boolean isFormerEvidence(Shard.Field field, Shard shard) {
        return MultiFieldAnalyzer.evidenceIn(field.path()) != Evidence.MORPHEMES
                && isText(field)
                && shard.indexAnalyzer(field.path()).isAllOurs();
    }

    private static boolean hasEvidence(String path, Shard shard) {
        Shard.Field bigrams = shard.field(Evidence.BIGRAMS.field(path));
        if (bigrams != null && bigrams.type().equals(TextType.EVIDENCE_NAME)) {
            return true;
        }
        boolean isFormer = bigrams != null && isFormerEvidence(bigrams, shard);
        Shard.Field stray = bigrams == null || isFormer ? shard.field(Evidence.LEAD.field(path)) : bigrams;
        boolean isKorean = shard.indexAnalyzer(path).isKorean();
        if (isKorean ? stray != null : isFormer) {
            throw Match.problem("cannot use the multi-fields of [" + path + "] as evidence; map the field as "
                    + TextType.NAME + ", without them");
        }
        return isFormer;
    }

    static boolean isVisible(String path, @Nullable IndexReader reader) throws IOException {
        if (reader == null) {
            return true;
        }
        for (LeafReaderContext leaf : reader.leaves()) {
            if (leaf.reader().terms(path) != null) {
                return true;
            }
        }
        return reader.leaves().isEmpty();
    }

    /** Fields with equal keys split a text alike, so a word may be held by any of them. */
    List<Object> analysisKey() {
        return korean == null ? List.of(search.whole()) : List.of(search.whole(), korean.splitter());
    }
}
