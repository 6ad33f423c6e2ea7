package org.jeoul.korean;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.evidence.OtherReadingAttribute;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;
import org.jeoul.korean.evidence.Position;
import org.jeoul.korean.evidence.Synonyms;
import org.jeoul.korean.evidence.WordTokenizer;
import org.jeoul.korean.rules.Rules;

/** Weighs the terms of one query. */
final class QueryTerms {
    /** A little less than the word that was typed. */
    private static final float SYNONYM_WEIGHT = 0.9f;
    /** Two nouns of the query may be one morpheme in a document: 보호 법 is the 보호법 of 개인정보보호법. */
    private static final float JOINED_WEIGHT = 1;

    private final Rules rules;
    private final String field;
    private final String text;
    private final Map<Term, QueryTerm> terms = new LinkedHashMap<>();

    private QueryTerms(Rules rules, String field, String text) {
        this.rules = rules;
        this.field = field;
        this.text = text;
    }

    static List<QueryTerm> of(Rules rules, Synonyms synonyms, String field, String text) {
        QueryTerms query = new QueryTerms(rules, field, text);
        try {
            query.addAll();
            query.addSynonyms(synonyms);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(query.terms.values());
    }

    private QueryTerms addAll() throws IOException {
        addMorphemes();
        addCharacters(Evidence.BIGRAMS);
        addCharacters(Evidence.SYLLABLES);
        return this;
    }

    private WordTokenizer open(Evidence evidence) {
        WordTokenizer tokenizer = evidence.tokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
        tokenizer.setReader(new StringReader(text));
        return tokenizer;
    }

    private void addMorphemes() throws IOException {
        try (WordTokenizer tokens = open(Evidence.MORPHEMES)) {
            TypeAttribute tag = tokens.getAttribute(TypeAttribute.class);
            OtherReadingAttribute otherReading = OtherReadingAttribute.addTo(tokens);
            String lastNoun = "";
            tokens.reset();
            while (tokens.incrementToken()) {
                String term = tokens.getAttribute(CharTermAttribute.class).toString();
                add(Evidence.MORPHEMES, term, tokens.weight(), tokens.isOptional());
                for (OtherReading other : otherReading.all()) {
                    // 올 must find 왔다, but 사고 shares no more than a syllable with 샀다.
                    boolean optional = other.term().length() == 1 && term.length() > 1;
                    add(Evidence.MORPHEMES, other.term(), other.role().weight(), optional);
                }
                boolean isNoun = Tag.valueOf(tag.type()).isNoun();
                if (isNoun && !lastNoun.isEmpty()) {
                    add(Evidence.MORPHEMES, lastNoun + term, JOINED_WEIGHT, true);
                }
                lastNoun = isNoun ? term : "";
            }
            tokens.end();
        }
    }

    private void addCharacters(Evidence evidence) throws IOException {
        try (WordTokenizer tokens = open(evidence)) {
            tokens.reset();
            while (tokens.incrementToken()) {
                add(
                        evidence,
                        tokens.getAttribute(CharTermAttribute.class).toString(),
                        tokens.weight(),
                        tokens.isOptional());
            }
            tokens.end();
        }
    }

    /** A synonym's terms together weigh about as much as those of the words that it stands for. */
    private void addSynonyms(Synonyms synonyms) throws IOException {
        if (synonyms.isEmpty()) {
            return;
        }
        List<Position> positions = Position.all(open(Evidence.MORPHEMES));
        for (Synonyms.Match match : synonyms.find(positions)) {
            String typed = text.substring(
                    positions.get(match.from()).start(),
                    positions.get(match.to() - 1).end());
            double weight = SYNONYM_WEIGHT
                    * new QueryTerms(rules, field, typed).addAll().totalWeight();
            for (Synonyms.Synonym synonym : match.synonyms()) {
                QueryTerms other = new QueryTerms(rules, field, synonym.text()).addAll();
                float scale = (float) (weight / other.totalWeight());
                Term telling = other.mostTelling(synonym);
                other.terms
                        .values()
                        .forEach(term -> merge(new QueryTerm(
                                term.term(),
                                term.evidence(),
                                scale * term.weight(),
                                !term.term().equals(telling))));
            }
        }
    }

    private double totalWeight() {
        return terms.values().stream().mapToDouble(QueryTerm::weight).sum();
    }

    /** The 전화 of 휴대 전화 must not make a hit, so a synonym of several morphemes makes one by a joint. */
    private Term mostTelling(Synonyms.Synonym synonym) {
        Term first = new Term(field, synonym.terms().get(0));
        return terms.values().stream()
                .filter(term -> synonym.terms().size() > 1 && term.evidence() == Evidence.BIGRAMS)
                .map(QueryTerm::term)
                .filter(term -> synonym.terms().stream().noneMatch(morpheme -> morpheme.contains(term.text())))
                .max(Comparator.comparingInt(term -> term.text().length()))
                .orElse(first);
    }

    private void add(Evidence evidence, String text, float weight, boolean optional) {
        merge(new QueryTerm(new Term(evidence.field(field), text), evidence, evidence.weight() * weight, optional));
    }

    private void merge(QueryTerm term) {
        terms.merge(
                term.term(),
                term,
                (a, b) -> new QueryTerm(
                        a.term(), a.evidence(), Math.max(a.weight(), b.weight()), a.optional() && b.optional()));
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
