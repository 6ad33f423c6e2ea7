package org.jeoul.korean.word;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jeoul.korean.dictionary.Hanja;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.rules.Stops;
import org.jeoul.korean.text.Chars;
import org.jeoul.korean.text.Folded;

/** Analyses one word, with no regard to its neighbours. Not thread-safe. */
final class WordAnalyzer {
    private static final Comparator<Word.Token> BY_START = Comparator.comparingInt(Word.Token::start);

    private final Rules rules;
    private final Segmenter segmenter;

    WordAnalyzer(Rules rules) {
        this.rules = rules;
        this.segmenter = new Segmenter(rules.userDictionary());
    }

    Word analyze(String written) {
        Folded folded = Folded.of(written);
        String text = Hanja.read(folded.text());
        Readings readings = segmenter.split(text);
        IrregularVerbs.restore(text, readings);
        List<Morpheme> morphemes = readings.main();
        Repairs.apply(text, morphemes);
        Codes.addSignedNames(text, morphemes);
        List<Morpheme> kept = rules.stops().keep(text, morphemes);

        List<Word.Token> tokens = new ArrayList<>(kept.size() + 2);
        for (Morpheme morpheme : kept) {
            tokens.add(token(folded, morpheme, Role.of(morpheme)));
        }
        List<Morpheme> others = rules.stops().keepOthers(readings.others(), morphemes, kept);
        add(folded, others, Role.OTHER_READING, tokens);
        add(folded, rules.stops().keepOthers(readings.othersWhenAlone(), morphemes, kept), Role.LONE_READING, tokens);
        add(folded, Codes.find(text, kept), Role.CODE, tokens);
        List<Morpheme> heads = ExtraBigrams.heads(text, kept);
        add(folded, heads, Role.HEAD, tokens);
        if (!Stops.dropsWords(morphemes, kept)) {
            add(folded, ExtraBigrams.lost(text, kept, others, heads), Role.LOST_BIGRAM, tokens);
        }
        if (!text.equals(folded.text())) {
            add(folded, inHanja(folded.text(), kept), Role.SPELLING, tokens);
        }
        if (tokens.size() > kept.size() + 1) {
            tokens.subList(kept.size(), tokens.size()).sort(BY_START);
        }
        return new Word(rules.id(), written, tokens, kept.size());
    }

    /** 史記 and 詐欺 are both 사기, so the Hanja stay beside their reading. */
    private static List<Morpheme> inHanja(String written, List<Morpheme> kept) {
        return kept.stream()
                .map(read ->
                        new Morpheme(written.substring(read.start(), read.end()), Tag.SH, read.start(), read.end()))
                .filter(spelled -> spelled.term().chars().anyMatch(c -> Chars.isHanja((char) c)))
                .toList();
    }

    private static void add(Folded folded, List<Morpheme> morphemes, Role role, List<Word.Token> tokens) {
        for (int i = 0; i < morphemes.size(); i++) {
            tokens.add(token(folded, morphemes.get(i), role));
        }
    }

    private static Word.Token token(Folded folded, Morpheme morpheme, Role role) {
        int start = folded.writtenStart(morpheme.start());
        return new Word.Token(morpheme.term(), morpheme.tag(), role, start, folded.writtenEnd(morpheme.end()));
    }
}
