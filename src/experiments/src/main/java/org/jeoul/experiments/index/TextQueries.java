package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanQuery;
import org.jeoul.korean.KoreanQueryBuilder;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.korean.MinMatch;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.WeightedField;
import org.jspecify.annotations.Nullable;

/** Turns texts into queries on some fields of an index. Thread-safe. */
final class TextQueries {
    private final Analyzer analyzer;
    private final List<WeightedField> fields;
    private final MinMatch minMatch;
    private final boolean ranksOnEvidence;
    private final @Nullable KoreanQueryBuilder korean;
    private final Map<Evidence, List<WeightedField>> evidenceFields = new EnumMap<>(Evidence.class);

    /** @param ranksOnEvidence false for the models that reproduce a formula or a peer, and so see the words as typed */
    TextQueries(
            Analyzer analyzer,
            IndexReader reader,
            List<WeightedField> fields,
            MinMatch minMatch,
            boolean ranksOnEvidence) {
        this.analyzer = analyzer;
        this.fields = fields;
        this.minMatch = minMatch;
        this.ranksOnEvidence = ranksOnEvidence;
        for (Evidence evidence : Evidence.SEARCHED) {
            evidenceFields.put(
                    evidence,
                    fields.stream()
                            .map(field -> new WeightedField(evidence.field(field.name()), field.weight(), field.b()))
                            .toList());
        }
        this.korean = analyzer instanceof KoreanSearchAnalyzer ours ? configure(ours.queryBuilder(), reader) : null;
    }

    private KoreanQueryBuilder configure(KoreanQueryBuilder empty, IndexReader reader) {
        KoreanQueryBuilder builder = empty.minMatch(minMatch.toString());
        for (WeightedField field : fields) {
            builder = builder.field(field.name());
        }
        return ranksOnEvidence ? builder.respelling(reader) : builder.morphemesOnly();
    }

    TextQuery of(String text) throws IOException {
        KoreanQuery query = korean == null ? null : korean.build(text);
        if (query == null || !ranksOnEvidence) {
            return ofTokens(text, query);
        }
        BagOfWordsQuery.Builder terms = new BagOfWordsQuery.Builder();
        query.forEachTerm((evidence, term, weight) ->
                terms.add(Objects.requireNonNull(evidenceFields.get(evidence)), new BytesRef(term), weight));
        return new TextQuery(query.text(), terms.build(), query.condition(), query);
    }

    private TextQuery ofTokens(String text, @Nullable KoreanQuery korean) throws IOException {
        boolean hasSynonyms = korean != null && korean.hasSynonyms();
        BagOfWordsQuery.Builder terms = new BagOfWordsQuery.Builder();
        for (Token token : hasSynonyms ? Token.ofQuery(analyzer, text) : Token.all(analyzer, text)) {
            terms.add(fields, new BytesRef(token.term()), 1);
        }
        if (minMatch.equals(MinMatch.ONE) && !hasSynonyms) {
            return new TextQuery(text, terms.build(), null);
        }
        return new TextQuery(text, terms.build(), korean != null ? korean.condition() : enoughTokens(text));
    }

    /** For another analyzer, a word is the tokens at one position. */
    private Query enoughTokens(String text) throws IOException {
        Map<Integer, Set<String>> positions = new TreeMap<>();
        for (Token token : Token.all(analyzer, text)) {
            positions
                    .computeIfAbsent(token.position(), unused -> new TreeSet<>())
                    .add(token.term());
        }
        return minMatch.require(
                positions.values().stream().distinct().map(this::anyOf).toList());
    }

    private Query anyOf(Set<String> tokens) {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        fields.forEach(field ->
                tokens.forEach(token -> any.add(new TermQuery(new Term(field.name(), token)), Occur.SHOULD)));
        return any.build();
    }
}
