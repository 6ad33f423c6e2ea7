package org.jeoul.engine;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.util.BytesRef;
import org.jeoul.engine.TokenGraph.Stretch;
import org.jeoul.engine.TokenGraph.Token;
import org.jeoul.korean.Evidence;

/**
 * What a search analyzer's token filters make of a Korean query.
 *
 * <p>Evidence is made of text, so it cannot pass through token filters. Their effect is read off instead, by comparing
 * the analyzer's tokens with the bare morphemes. A morpheme that has no token any more is a stop word. A token that is
 * none of the morphemes at its place is a synonym, be it from a list or from a stemmer.
 */
final class FilteredText {
    private static final Pattern SPACE_IN_HANGUL = Pattern.compile("(?<=\\p{IsHangul}) (?=\\p{IsHangul})");

    private final String typed;
    private final FieldAnalyzer korean;
    private final NavigableMap<Integer, List<Token>> morphemesByStart;
    private final List<Stretch> stretches;

    FilteredText(String field, String typed, FieldAnalyzer korean, FieldAnalyzer search) throws IOException {
        this.typed = typed;
        this.korean = korean;
        this.morphemesByStart =
                TokenGraph.read(korean.splitter().tokenStream(field, korean.filtered(new StringReader(typed))))
                        .tokens()
                        .stream()
                        .collect(Collectors.groupingBy(Token::start, TreeMap::new, Collectors.toList()));
        this.stretches = TokenGraph.ofQuery(search.whole(), field, typed).stretches();
    }

    /** Returns the text after the character filters, with blanks for the stop words. */
    String text() throws IOException {
        BitSet kept = new BitSet();
        stretches.forEach(stretch -> kept.set(stretch.start(), stretch.end()));
        StringBuilder text = new StringBuilder(typed);
        for (List<Token> readings : morphemesByStart.values()) {
            Token morpheme = readings.get(0);
            int nextKept = kept.nextSetBit(morpheme.start());
            if (nextKept < 0 || nextKept >= morpheme.end()) {
                int end = endOfGrammar(morpheme.end());
                text.replace(morpheme.start(), end, " ".repeat(end - morpheme.start()));
            }
        }
        return korean.filtered(text.toString());
    }

    /** Returns the synonyms of parts of the text. */
    Map<String, List<String>> synonyms() throws IOException {
        Map<String, List<String>> synonyms = new HashMap<>();
        for (Stretch stretch : stretches) {
            Set<BytesRef> own = morphemesByStart.subMap(stretch.start(), stretch.end()).values().stream()
                    .flatMap(List::stream)
                    .map(Token::term)
                    .collect(Collectors.toSet());
            for (List<BytesRef> path : stretch.paths()) {
                if (!own.containsAll(path)) {
                    String written = korean.filtered(typed.substring(stretch.start(), endOfGrammar(stretch.end())));
                    synonyms.computeIfAbsent(written, unused -> new ArrayList<>())
                            .add(spell(path));
                }
            }
        }
        return synonyms;
    }

    /** A morpheme's particles and endings have no tokens. Left behind, they would be words; and 먹 alone is no verb. */
    private int endOfGrammar(int morphemeEnd) {
        int next = Objects.requireNonNullElse(morphemesByStart.ceilingKey(morphemeEnd), typed.length());
        int end = morphemeEnd;
        while (end < next && Character.isLetter(typed.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Returns a text that has these morphemes. */
    private String spell(List<BytesRef> morphemes) throws IOException {
        String spaced = morphemes.stream().map(BytesRef::utf8ToString).collect(Collectors.joining(" "));
        String joined = SPACE_IN_HANGUL.matcher(spaced).replaceAll("");
        for (String text : List.of(joined, spaced, joined + "다")) {
            if (firstReadings(text).equals(morphemes)) {
                return text;
            }
        }
        return spaced;
    }

    private List<BytesRef> firstReadings(String text) throws IOException {
        Tokenizer morphemes = korean.splitter().tokenizer(Evidence.MORPHEMES);
        morphemes.setReader(new StringReader(text));
        return TokenGraph.read(morphemes).tokens().stream().map(Token::term).toList();
    }
}
