package org.jeoul.korean.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.text.Folded;
import org.jspecify.annotations.Nullable;

/** Respells the words of a query that no document holds. A word that one holds is never touched: 결재 is not 결제. */
public final class Speller {
    /** Text from {@code start} to {@code end}, and what to search for instead. */
    public record Respelling(int start, int end, String spelling) {}

    /** A longer query is a pasted text, in which one word matters little. */
    private static final int MOST_WORDS = 256;

    private static final int SHORTEST = 2;
    /** A shorter word is two changes away from too many others. */
    private static final int SHORTEST_FOR_TWO_CHANGES = 3;

    private static final int LONGEST = 8;
    private static final int FEWEST_KEYS = 3;
    private static final int MOST_KEYS = 64;
    /** Of several spellings the commonest wins, as far as this count tells. */
    private static final int COUNT_LIMIT = 1000;

    private final Rules rules;
    private final Holdings index;

    public Speller(Rules rules, Holdings index) {
        this.rules = rules;
        this.index = index;
    }

    /** The respellings, in order. */
    public List<Respelling> respell(QueryText query) throws IOException {
        List<Respelling> found = new ArrayList<>(0);
        int done = 0;
        for (QueryWord word : query.words().size() > MOST_WORDS ? List.<QueryWord>of() : query.words()) {
            Respelling respelling = word.first().start() < done ? null : respell(query, word, done);
            if (respelling != null) {
                found.add(respelling);
                done = respelling.end;
            }
        }
        return found;
    }

    private @Nullable Respelling respell(QueryText query, QueryWord word, int done) throws IOException {
        String term = word.first().term();
        boolean isOneMorpheme = word.pieces().size() == 1;
        if (isOneMorpheme && index.holds(term, () -> Condition.morpheme(term))) {
            return null;
        }
        if (isHeld(query, word)) {
            return isOneMorpheme && index.hasBigrams() ? withinCompound(query, word) : null;
        }
        Respelling respelling = onOtherLayout(query, word, done);
        return respelling != null ? respelling : bySound(query.text(), word);
    }

    private boolean isHeld(QueryText query, QueryWord word) throws IOException {
        Supplier<Condition> condition = () -> query.condition(word, index.hasBigrams());
        boolean isRemembered = word.pieces().size() > 1 && !query.hasSynonyms();
        return isRemembered
                ? index.holds(word.first().written() + ' ' + word.spelling(), condition)
                : index.count(condition.get(), 1) > 0;
    }

    /** 오렌지 holds the 렌지 of 전자렌지 by chance. It is still respelled if no document has the compound, and one has the new. */
    private @Nullable Respelling withinCompound(QueryText query, QueryWord word) throws IOException {
        Piece piece = word.first();
        int end = query.words().stream()
                .filter(other -> other.first().wordStart() == piece.wordStart())
                .mapToInt(other -> other.last().end())
                .max()
                .orElseThrow();
        String typed = query.text().substring(piece.wordStart(), end);
        if (typed.length() <= piece.term().length()
                || !Chars.areSyllables(typed)
                || index.count(InARow.of(typed), 1) > 0) {
            return null;
        }
        Respelling part = bySound(query.text(), word);
        if (part == null || part.end > end) {
            return null;
        }
        String whole = query.text().substring(piece.wordStart(), part.start)
                + part.spelling
                + query.text().substring(part.end, end);
        return index.count(InARow.of(whole), 1) > 0 ? part : null;
    }

    /** Keys make sense only as all the text between spaces, and then only if no real word is in it. */
    private @Nullable Respelling onOtherLayout(QueryText query, QueryWord absent, int done) throws IOException {
        int start = absent.first().wordStart();
        String typed = absent.first().written();
        int end = start + typed.length();
        if (start < done || typed.length() > MOST_KEYS) {
            return null;
        }
        for (QueryWord word : query.words()) {
            if (word.first().wordStart() == start
                    && word.first().tag().isNoun()
                    && word.spelling().length() > 1
                    && isHeld(query, word)) {
                return null;
            }
        }
        String hangul = typed.chars().anyMatch(c -> c > 0x7F) ? null : Keyboard.toHangul(typed);
        if (hangul != null && hangul.length() >= SHORTEST && holdsEveryWord(hangul)) {
            return new Respelling(start, end, hangul);
        }
        String latin = Keyboard.toLatin(typed);
        return latin != null && latin.length() >= FEWEST_KEYS && holdsEveryWord(latin)
                ? new Respelling(start, end, latin)
                : null;
    }

    /** The end of a misspelt noun may be read as a particle or an ending, so the word is also tried with those. */
    private @Nullable Respelling bySound(String text, QueryWord word) throws IOException {
        Piece first = word.first();
        int end = word.last().end();
        int writtenEnd = word.last().wordStart() + word.last().written().length();
        Respelling found = first.tag().isPredicate() ? null : bySound(text, word, end);
        boolean mayGoOn = first.tag().isPredicate() || (writtenEnd == end + 1 && end - first.start() >= SHORTEST);
        return found == null && mayGoOn ? bySound(text, word, writtenEnd) : found;
    }

    private @Nullable Respelling bySound(String text, QueryWord word, int end) throws IOException {
        Piece first = word.first();
        String typed = Folded.of(text.substring(first.start(), end)).text();
        if (typed.length() < SHORTEST
                || typed.length() > LONGEST
                || !typed.chars().allMatch(c -> Chars.isHangul((char) c))) {
            return null;
        }
        // A name may be respelled as another that only the index knows. Anything else must become a word of the
        // dictionary.
        boolean isName = word.pieces().stream().anyMatch(piece -> piece.tag() == Tag.NNP || piece.tag() == Tag.UNKNOWN);
        Predicate<String> isWord = isName && typed.length() > SHORTEST ? spelling -> true : Speller::isInDictionary;
        List<String> near = Confusions.of(typed, typed.length() > SHORTEST || !Dictionary.isNoun(typed));
        String best = commonest(near.stream().filter(isWord).toList());
        if (best == null && typed.length() >= SHORTEST_FOR_TWO_CHANGES) {
            best = commonest(near.stream()
                    .flatMap(once -> Confusions.of(once, false).stream())
                    .filter(Speller::isInDictionary)
                    .distinct()
                    .toList());
        }
        return best == null || best.equals(typed) ? null : new Respelling(first.start(), end, best);
    }

    private static boolean isInDictionary(String spelling) {
        return Dictionary.isNoun(spelling) || Dictionary.tags(spelling).contains(Tag.MAG);
    }

    private @Nullable String commonest(List<String> spellings) throws IOException {
        String best = null;
        int most = 0;
        for (String spelling : spellings) {
            int count = index.hasBigrams() && index.count(InARow.of(spelling), 1) == 0 ? 0 : countAsMorphemes(spelling);
            best = count > most ? spelling : best;
            most = Math.max(count, most);
        }
        return best;
    }

    /** Characters in a row are often so by chance. A spelling is worth offering only if documents have it as words. */
    private int countAsMorphemes(String spelling) throws IOException {
        QueryText text = new QueryText(spelling, rules);
        List<Condition> all = new ArrayList<>();
        all.add(Condition.any(List.of(Condition.morpheme(spelling), Condition.all(text.conditions(false)))));
        if (index.hasBigrams()) {
            all.add(InARow.of(spelling));
        }
        return text.words().isEmpty() ? 0 : index.count(Condition.all(all), COUNT_LIMIT);
    }

    private boolean holdsEveryWord(String text) throws IOException {
        List<Condition> words = new QueryText(text, rules).conditions(index.hasBigrams());
        for (Condition word : words) {
            if (index.count(word, 1) == 0) {
                return false;
            }
        }
        return !words.isEmpty();
    }
}
