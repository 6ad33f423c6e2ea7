package org.jeoul.korean.query;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttributeImpl;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.evidence.Bigrams;
import org.jeoul.korean.evidence.Position;
import org.jeoul.korean.evidence.Synonyms;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.word.Word;
import org.jeoul.korean.word.WordReader;

/** A query's text, analysed once: the words that hits must hold, and the terms that order them. Immutable. */
public final class QueryText {
    /** A little less than the words that were typed. */
    private static final float SYNONYM_WEIGHT = 0.9f;

    private record Placed(Word word, int offset) {}

    /** A synonym, and the offsets of what it stands for. */
    private record Alternative(QueryText synonym, int start, int end) {}

    private final Rules rules;
    private final String text;
    private final List<Placed> spaced = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final List<QueryWord> words;
    private final List<Alternative> alternatives = new ArrayList<>(0);

    public QueryText(String text, Rules rules, Synonyms synonyms) {
        this(text, rules, piece -> piece);
        List<Synonyms.Match> matches = synonyms.isEmpty()
                ? List.of()
                : synonyms.find(pieces.stream().map(Piece::position).toList());
        for (Synonyms.Match match : matches) {
            for (Synonyms.Synonym synonym : match.synonyms()) {
                alternatives.add(new Alternative(
                        new QueryText(synonym.text(), rules, Piece::asNoun),
                        pieces.get(match.from()).start(),
                        pieces.get(match.to() - 1).end()));
            }
        }
    }

    QueryText(String text, Rules rules) {
        this(text, rules, piece -> piece);
    }

    private QueryText(String text, Rules rules, UnaryOperator<Piece> reading) {
        this.rules = rules;
        this.text = text;
        WordReader reader = new WordReader(rules, text);
        try {
            while (reader.next()) {
                Word word = reader.word();
                spaced.add(new Placed(word, reader.offset()));
                String written = word.written();
                for (int i = 0; i < word.morphemeCount(); i++) {
                    pieces.add(
                            reading.apply(new Piece(Position.of(reader, i), word.role(i), reader.offset(), written)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e); // the text is in memory
        }
        words = Grouping.of(pieces);
    }

    public String text() {
        return text;
    }

    public boolean hasSynonyms() {
        return !alternatives.isEmpty();
    }

    List<QueryWord> words() {
        return words;
    }

    /** For each distinct word, what it takes to hold it or a synonym of it. */
    public List<Condition> conditions(boolean hasBigrams) {
        List<Condition> conditions = new ArrayList<>(words.size());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < words.size(); i++) {
            if (seen.add(words.get(i).spelling())) {
                conditions.add(orWholeAmount(i, condition(words.get(i), hasBigrams)));
            }
        }
        return conditions;
    }

    /** 120000000 holds the 1억 of 1억 2천만. The sum is stacked on the last part. */
    private Condition orWholeAmount(int word, Condition condition) {
        List<Condition> ways = new ArrayList<>(List.of(condition));
        for (int next = word + 1;
                next < words.size() && words.get(next - 1).last().tag() == Tag.SN;
                next++) {
            List<String> sums = words.get(next).first().position().others().stream()
                    .filter(other ->
                            other.tag() == Tag.SN && words.get(word).pieces().size() == 1)
                    .map(other -> other.term())
                    .toList();
            if (sums.isEmpty()) {
                break;
            }
            sums.forEach(sum -> ways.add(Condition.morpheme(sum)));
        }
        return Condition.any(ways);
    }

    Condition condition(QueryWord word, boolean hasBigrams) {
        Condition condition = word.condition(hasBigrams);
        if (hasBigrams && spaced.size() == 1 && word.isNounAsWritten()) {
            condition = Condition.all(
                    List.of(condition, Condition.bigram(word.first().written().substring(0, 2))));
        }
        for (Alternative other : alternatives) {
            int start = word.first().start();
            int end = word.last().end();
            // A rule for 자동차 serves 자동차용, but one for 폰 does not serve 스마트폰.
            if (Math.min(end, other.end) - Math.max(start, other.start) >= Math.min(2, end - start)) {
                condition = Condition.any(List.of(condition, Condition.all(other.synonym.conditions(hasBigrams))));
            }
        }
        return condition;
    }

    /** The morphemes of the words and of their synonyms. */
    public Set<String> morphemes() {
        Set<String> morphemes = new LinkedHashSet<>();
        words.forEach(word -> word.pieces().forEach(piece -> morphemes.add(piece.term())));
        alternatives.forEach(other -> morphemes.addAll(other.synonym.morphemes()));
        return morphemes;
    }

    /** What else is enough for a hit when any one word is. */
    public List<Condition> looserConditions(boolean hasBigrams) {
        List<Condition> conditions = new ArrayList<>(0);
        words.forEach(word -> conditions.addAll(word.nouns(hasBigrams)));
        return conditions;
    }

    public Weights weights(boolean hasBigrams) {
        Weights weights = new Weights(hasBigrams, pieces.size());
        int firstWord = pieces.isEmpty() ? 0 : pieces.get(0).wordStart();
        // Lone syllables within words, such as the 금 of 보증금, have most of a query's postings, and their joints say
        // more.
        BitSet isJoined = new BitSet();
        for (QueryWord word : words) {
            for (Piece piece : word.pieces()) {
                isJoined.set(piece.start(), hasBigrams && word.pieces().size() > 1 && piece.isSyllable());
            }
        }
        for (Piece piece : pieces) {
            if (!isJoined.get(piece.start())) {
                weights.addMorpheme(piece, piece.wordStart() == firstWord);
            }
            weights.addOtherReadings(piece, piece.wordStart() == firstWord);
        }
        if (hasBigrams) {
            weights.addNames(pieces);
        }
        CharTermAttribute term = new CharTermAttributeImpl();
        Bigrams bigrams = new Bigrams(term);
        for (int i = 0; hasBigrams && i < spaced.size(); i++) {
            Placed word = spaced.get(i);
            bigrams.feed(word.word, word.offset);
            while (bigrams.next()) {
                weights.addBigram(term.toString(), bigrams, word.offset == firstWord);
            }
        }
        if (hasBigrams
                && spaced.size() == 1
                && pieces.size() > 1
                && pieces.get(pieces.size() - 1).tag().isPredicate()) {
            weights.addAsWritten(pieces.get(0).written()); // a whole query such as 야놀자 may be a name
        }
        for (Alternative other : alternatives) {
            double typed = new QueryText(text.substring(other.start, other.end), rules)
                    .weights(hasBigrams)
                    .total();
            double emphasis = other.start < firstWord + pieces.get(0).written().length() ? 1 : 1 / Weights.FIRST_WORD;
            weights.addSynonym(other.synonym.weights(hasBigrams), SYNONYM_WEIGHT * emphasis * typed);
        }
        return weights;
    }
}
