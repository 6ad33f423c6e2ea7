package org.jeoul.korean;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.BooleanClause.Occur;
import org.jeoul.korean.evidence.Synonyms;
import org.jeoul.korean.query.Holdings;
import org.jeoul.korean.query.QueryText;
import org.jeoul.korean.query.Speller;
import org.jeoul.korean.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Turns texts into {@link KoreanQuery}s. Immutable and thread-safe: each setting returns a new builder.
 *
 * <pre>{@code
 * KoreanQueryBuilder products = korean.queryBuilder().field("title", 2).field("body").minMatch("75%");
 * KoreanQuery query = products.respelling(reader).build("전자렌지 받침대");
 * }</pre>
 */
public final class KoreanQueryBuilder {
    private final Rules rules;
    private final Synonyms synonyms;
    private final Map<String, Float> fields;
    private final MinMatch minMatch;
    private final boolean usesEvidence;
    private final @Nullable IndexReader reader;
    private final @Nullable Speller speller;

    KoreanQueryBuilder(Rules rules, Synonyms synonyms) {
        this(rules, synonyms, Map.of(), MinMatch.ONE, true, null);
    }

    private KoreanQueryBuilder(
            Rules rules,
            Synonyms synonyms,
            Map<String, Float> fields,
            MinMatch minMatch,
            boolean usesEvidence,
            @Nullable IndexReader reader) {
        this.rules = rules;
        this.synonyms = synonyms;
        this.fields = fields;
        this.minMatch = minMatch;
        this.usesEvidence = usesEvidence;
        this.reader = reader;
        this.speller = reader == null ? null : speller(reader);
    }

    private Speller speller(IndexReader index) {
        List<Holdings.Fields> names = fields.keySet().stream()
                .map(field -> new Holdings.Fields(field, Evidence.BIGRAMS.field(field)))
                .toList();
        return new Speller(rules, new Holdings(index, names, hasBigrams()));
    }

    private boolean hasBigrams() {
        return usesEvidence && (reader == null || KoreanQuery.hasBigrams(reader, fields.keySet()));
    }

    /** Also searches this field, under the name that {@link KoreanSearchAnalyzer#addTo} was given. */
    public KoreanQueryBuilder field(String name) {
        return field(name, 1);
    }

    /** The same with a boost. The fields' scores add up, and each word may be held by any of them. */
    public KoreanQueryBuilder field(String name, float boost) {
        if (!(boost > 0 && Float.isFinite(boost))) {
            throw new IllegalArgumentException(
                    "illegal boost for field " + name + ": " + boost + ", must be finite and above 0");
        }
        Map<String, Float> more = new LinkedHashMap<>(fields);
        more.put(name, boost);
        return new KoreanQueryBuilder(rules, synonyms, more, minMatch, usesEvidence, reader);
    }

    /** {@code SHOULD}, the default, for hits that hold any word, or {@code MUST} for those that hold all. */
    public KoreanQueryBuilder operator(Occur operator) {
        if (operator != Occur.SHOULD && operator != Occur.MUST) {
            throw new IllegalArgumentException("illegal operator: " + operator.name() + ", must be SHOULD or MUST");
        }
        return minMatch((operator == Occur.MUST ? MinMatch.ALL : MinMatch.ONE).toString());
    }

    /**
     * How many words a hit must hold, in place of an operator: a number such as {@code 2}, or a share such as {@code 75%},
     * which is rounded down. It is never less than one word, nor more than the query has.
     */
    public KoreanQueryBuilder minMatch(String words) {
        return new KoreanQueryBuilder(rules, synonyms, fields, MinMatch.parse(words), usesEvidence, reader);
    }

    /** Searches the morphemes alone. A query does that by itself on an index that has no other evidence. */
    public KoreanQueryBuilder morphemesOnly() {
        return new KoreanQueryBuilder(rules, synonyms, fields, minMatch, false, reader);
    }

    /**
     * Respells each word that no document of this reader holds: as Koreans confuse it (찌게), or as typed on the other
     * keyboard layout (dkdlvhs). Keep the builder while the reader is open, since it remembers the words that are held.
     */
    public KoreanQueryBuilder respelling(IndexReader reader) {
        return new KoreanQueryBuilder(rules, synonyms, fields, minMatch, usesEvidence, reader);
    }

    /** The query for a text, which is never read as syntax. Only respelling reads the index. */
    public KoreanQuery build(String text) throws IOException {
        KoreanQuery typed = analyze(text);
        List<Speller.Respelling> respellings = speller == null ? List.of() : speller.respell(typed.analyzed());
        if (respellings.isEmpty()) {
            return typed;
        }
        StringBuilder searched = new StringBuilder();
        int done = 0;
        for (Speller.Respelling respelling : respellings) {
            searched.append(text, done, respelling.start()).append(respelling.spelling());
            done = respelling.end();
        }
        return analyze(searched.append(text, done, text.length()).toString());
    }

    KoreanQuery analyze(String text) {
        if (fields.isEmpty()) {
            throw new IllegalStateException("a Korean query needs a field");
        }
        return new KoreanQuery(new QueryText(text, rules, synonyms), fields, minMatch, hasBigrams());
    }
}
