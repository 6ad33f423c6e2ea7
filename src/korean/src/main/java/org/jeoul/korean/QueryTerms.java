package org.jeoul.korean;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/** Weighs the terms of one query. */
final class QueryTerms {
    /** A synonym shares no characters with the query, so its morphemes must make up for bigrams and syllables. */
    private static final float SYNONYM_WEIGHT = 4;
    /** Two nouns of the query may be one morpheme in a document: 보호 법 is the 보호법 of 개인정보보호법. */
    private static final float JOINED_WEIGHT = 1;

    private final Rules rules;
    private final String field;
    private final String text;
    private final Map<Term, QueryTerm> terms = new LinkedHashMap<>();
    /** The offsets that a synonym rule covers. */
    private final BitSet hasSynonym = new BitSet();

    private QueryTerms(Rules rules, String field, String text) {
        this.rules = rules;
        this.field = field;
        this.text = text;
    }

    static List<QueryTerm> of(Rules rules, Synonyms synonyms, String field, String text) {
        QueryTerms query = new QueryTerms(rules, field, text);
        try {
            if (!synonyms.isEmpty()) {
                query.addSynonyms(synonyms);
            }
            query.addMorphemes();
            query.addCharacters(Evidence.BIGRAMS);
            query.addCharacters(Evidence.SYLLABLES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(query.terms.values());
    }

    private WordTokenizer open(Evidence evidence) {
        WordTokenizer tokenizer = evidence.tokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
        tokenizer.setReader(new StringReader(text));
        return tokenizer;
    }

    private void addMorphemes() throws IOException {
        try (WordTokenizer tokens = open(Evidence.MORPHEMES)) {
            OffsetAttribute offsets = tokens.getAttribute(OffsetAttribute.class);
            TypeAttribute tag = tokens.getAttribute(TypeAttribute.class);
            OtherReadingAttribute otherReading = OtherReadingAttribute.addTo(tokens);
            String lastNoun = "";
            tokens.reset();
            while (tokens.incrementToken()) {
                String term = tokens.term.toString();
                int start = offsets.startOffset();
                if (hasSynonym.get(start)) {
                    boolean startsRule = start == 0 || !hasSynonym.get(start - 1);
                    add(Evidence.MORPHEMES, term, SYNONYM_WEIGHT, tokens.isOptional() && !startsRule);
                } else {
                    add(Evidence.MORPHEMES, term, tokens.weight(), tokens.isOptional());
                }
                addOtherReading(term, otherReading.term());
                boolean isNoun = Tag.valueOf(tag.type()).isNoun();
                if (isNoun && !lastNoun.isEmpty()) {
                    add(Evidence.MORPHEMES, lastNoun + term, JOINED_WEIGHT, true);
                }
                lastNoun = isNoun ? term : "";
            }
            tokens.end();
        }
    }

    private void addOtherReading(String term, @Nullable String other) {
        if (other != null) {
            Role role = other.length() > term.length() ? Role.LONE_READING : Role.OTHER_READING;
            // 올 must find 왔다, but 사고 shares no more than a syllable with 샀다.
            add(Evidence.MORPHEMES, other, role.weight(), other.length() == 1 && term.length() > 1);
        }
    }

    private void addCharacters(Evidence evidence) throws IOException {
        try (WordTokenizer tokens = open(evidence)) {
            tokens.reset();
            while (tokens.incrementToken()) {
                add(evidence, tokens.term.toString(), tokens.weight(), tokens.isOptional());
            }
            tokens.end();
        }
    }

    /** Documents hold all the equivalents of their words, so the query needs only the right sides of {@code =>}. */
    private void addSynonyms(Synonyms synonyms) throws IOException {
        record Synonym(String term, int start) {}
        List<Synonym> found = new ArrayList<>();
        BitSet hasOriginal = new BitSet();
        WordTokenizer morphemes = open(Evidence.MORPHEMES);
        try (TokenStream tokens = synonyms.expand(morphemes)) {
            OffsetAttribute offsets = tokens.getAttribute(OffsetAttribute.class);
            TypeAttribute type = tokens.getAttribute(TypeAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                if (type.type().equals(SynonymGraphFilter.TYPE_SYNONYM)) {
                    hasSynonym.set(offsets.startOffset(), offsets.endOffset());
                    found.add(new Synonym(morphemes.term.toString(), offsets.startOffset()));
                } else {
                    hasOriginal.set(offsets.startOffset());
                }
            }
            tokens.end();
        }
        for (Synonym synonym : found) {
            if (!hasOriginal.get(synonym.start)) {
                add(Evidence.MORPHEMES, synonym.term, SYNONYM_WEIGHT, false);
            }
        }
    }

    private void add(Evidence evidence, String text, float weight, boolean optional) {
        Term term = new Term(evidence.field(field), text);
        terms.merge(
                term,
                new QueryTerm(term, evidence, evidence.weight() * weight, optional),
                (a, b) ->
                        new QueryTerm(term, evidence, Math.max(a.weight(), b.weight()), a.optional() && b.optional()));
    }

    /** {@code +(terms that make a hit) optional terms}. */
    static Query toQuery(List<QueryTerm> all) {
        List<QueryTerm> terms = withinClauseLimit(all);
        if (terms.stream().allMatch(QueryTerm::optional)) {
            return new MatchNoDocsQuery("the text has no terms");
        }
        BooleanQuery.Builder hits = new BooleanQuery.Builder();
        terms.stream().filter(term -> !term.optional()).forEach(term -> hits.add(boosted(term), Occur.SHOULD));
        BooleanQuery.Builder query = new BooleanQuery.Builder().add(hits.build(), Occur.MUST);
        terms.stream().filter(QueryTerm::optional).forEach(term -> query.add(boosted(term), Occur.SHOULD));
        return query.build();
    }

    /** Keeps the heaviest terms, and leaves a tenth of Lucene's limit for the caller's own clauses. */
    private static List<QueryTerm> withinClauseLimit(List<QueryTerm> terms) {
        int limit = IndexSearcher.getMaxClauseCount() - IndexSearcher.getMaxClauseCount() / 10;
        if (terms.size() <= limit) {
            return terms;
        }
        return terms.stream()
                .sorted(Comparator.comparing(QueryTerm::optional).thenComparingDouble(term -> -term.weight()))
                .limit(limit)
                .toList();
    }

    private static Query boosted(QueryTerm term) {
        return new BoostQuery(new TermQuery(term.term()), term.weight());
    }
}
