package org.jeoul.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.jeoul.engine.TokenGraph.Stretch;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanQuery;
import org.jeoul.korean.KoreanQueryBuilder;
import org.jeoul.korean.MinMatch;

/** Makes the Lucene query of a {@code jeoul_match} for one shard. */
public record MatchQueries(Match match, Shard shard, Scorers scorers) {
    /** Returns the query: a sum over the groups of fields that are analysed alike. */
    public Query build() throws IOException {
        List<Query> groups = new ArrayList<>();
        for (List<SearchedField> fields : SearchedField.resolve(match.fields(), shard).stream()
                .collect(Collectors.groupingBy(SearchedField::analysisKey, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            FieldAnalyzer korean = fields.get(0).korean();
            groups.add(korean == null ? ofTokens(fields) : ofEvidence(fields, korean));
        }
        return groups.isEmpty()
                ? new MatchNoDocsQuery("no text in " + match.fields().keySet())
                : join(groups, Occur.SHOULD);
    }

    private Query ofEvidence(List<SearchedField> fields, FieldAnalyzer korean) throws IOException {
        SearchedField first = fields.get(0);
        FilteredText filtered = first.search().isAllOurs()
                ? null
                : new FilteredText(first.path(), match.text(), korean, first.search());
        String text = filtered == null ? match.text() : filtered.text();
        KoreanQueryBuilder builder = filtered == null
                ? korean.splitter().queryBuilder()
                : korean.splitter().queryBuilder(filtered.synonyms());
        IndexReader reader = shard.reader();
        boolean seesEvidence = false;
        for (SearchedField field : fields) {
            builder = builder.field(field.path(), field.boost());
            seesEvidence |= SearchedField.isVisible(Evidence.BIGRAMS.field(field.path()), reader);
        }
        builder = seesEvidence ? builder : builder.morphemesOnly();
        KoreanQuery query =
                (reader != null && match.respellsOn(shard) ? builder.respelling(reader) : builder).build(text);
        if (match.countsWords()) {
            int needed = match.neededOf(query.wordCount(), shard);
            query = builder.minMatch(needed == query.wordCount() ? "100%" : String.valueOf(needed))
                    .build(query.text());
        }
        Set<Term> morphemes = new LinkedHashSet<>();
        for (String morpheme : query.morphemes()) {
            fields.forEach(field -> morphemes.add(new Term(field.path(), morpheme)));
        }
        return new MatchQuery(scorers.of(query), morphemes, match.text(), shard);
    }

    private Query ofTokens(List<SearchedField> fields) throws IOException {
        TokenGraph graph =
                TokenGraph.ofQuery(fields.get(0).search().whole(), fields.get(0).path(), match.text());
        Map<Term, Float> terms = new LinkedHashMap<>();
        for (SearchedField field : fields) {
            graph.tokens()
                    .forEach(token -> terms.merge(new Term(field.path(), token.term()), field.boost(), Float::sum));
        }
        List<Stretch> words = graph.stretches();
        int needed = match.neededOf(words.size(), shard);
        boolean anyTermIsEnough = needed == 1
                && words.stream().flatMap(word -> word.paths().stream()).allMatch(path -> path.size() == 1);
        Query condition = anyTermIsEnough
                ? null
                : new MinMatch(needed, false)
                        .require(words.stream().map(word -> holds(word, fields)).toList());
        return new MatchQuery(scorers.of(terms, condition), terms.keySet(), match.text(), shard);
    }

    /** Some field has all the terms of some way to say the word. */
    private static Query holds(Stretch word, List<SearchedField> fields) {
        List<Query> ways = new ArrayList<>();
        for (SearchedField field : fields) {
            for (List<BytesRef> path : word.paths()) {
                ways.add(join(
                        path.stream()
                                .<Query>map(term -> new TermQuery(new Term(field.path(), term)))
                                .toList(),
                        Occur.FILTER));
            }
        }
        return join(ways, Occur.SHOULD);
    }

    static Query join(List<Query> queries, Occur occur) {
        BooleanQuery.Builder joined = new BooleanQuery.Builder();
        queries.forEach(query -> joined.add(query, occur));
        return queries.size() == 1 ? queries.get(0) : joined.build();
    }
}
