package org.jeoul.korean;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Analyses one word, with no regard to its neighbours. Not thread-safe. */
final class WordAnalyzer {
    private final Rules rules;
    private final Segmenter segmenter;

    WordAnalyzer(Rules rules) {
        this.rules = rules;
        this.segmenter = new Segmenter(rules.userDictionary());
    }

    Word analyze(String written) throws IOException {
        Folded folded = Folded.of(written);
        String text = folded.text();
        Readings readings = segmenter.split(text);
        List<Morpheme> morphemes = readings.main();
        Repairs.apply(text, morphemes);
        Codes.addSignedNames(text, morphemes);
        List<Morpheme> kept = rules.stops().keep(text, morphemes);

        List<Word.Token> tokens = new ArrayList<>();
        for (Morpheme morpheme : kept) {
            tokens.add(token(folded, morpheme, Role.of(morpheme)));
        }
        addOthers(folded, readings.others(), Role.OTHER_READING, tokens);
        addOthers(folded, readings.othersWhenAlone(), Role.LONE_READING, tokens);
        for (Morpheme code : Codes.find(text, kept)) {
            tokens.add(token(folded, code, Role.CODE));
        }
        for (Morpheme head : heads(text, kept)) {
            tokens.add(token(folded, head, Role.HEAD));
        }
        tokens.subList(kept.size(), tokens.size()).sort(Comparator.comparingInt(Word.Token::start));
        return new Word(rules.id(), written, tokens, kept.size());
    }

    /**
     * The first two syllables of each run of Hangul, unless its terms begin with them anyway. Whether 보고 was read as a
     * noun or as the verb 보, the bigram 보고 is there to be found.
     */
    private static List<Morpheme> heads(String text, List<Morpheme> kept) {
        List<Morpheme> heads = new ArrayList<>(1);
        for (Morpheme first : kept) {
            int start = first.start();
            if (!Chars.isHangul(text.charAt(start))
                    || (start > 0 && Character.isLetterOrDigit(text.charAt(start - 1)))) {
                continue;
            }
            int end = start + 1 < text.length() && Chars.isHangul(text.charAt(start + 1)) ? start + 2 : start + 1;
            String head = text.substring(start, end);
            boolean isCovered = first.term().startsWith(head) && Role.of(first) != Role.FUNCTION;
            if (!isCovered && (heads.isEmpty() || heads.get(heads.size() - 1).start() < start)) {
                heads.add(new Morpheme(head, first.tag(), start, end));
            }
        }
        return heads;
    }

    private void addOthers(Folded folded, List<Morpheme> others, Role role, List<Word.Token> tokens) {
        for (Morpheme other : others) {
            if (!rules.stops().isStopped(other)) {
                tokens.add(token(folded, other, role));
            }
        }
    }

    private static Word.Token token(Folded folded, Morpheme morpheme, Role role) {
        int start = folded.writtenStart(morpheme.start());
        return new Word.Token(morpheme.term(), morpheme.tag(), role, start, folded.writtenEnd(morpheme.end()));
    }
}
