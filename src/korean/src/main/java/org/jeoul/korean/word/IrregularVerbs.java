package org.jeoul.korean.word;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;

/**
 * Restores the stems that change before an ending. The dictionary lists such forms one by one and lacks many, so it has
 * 팝니다 as the noun 팝, 도와요 as the name 도와, and 삽니다 as 사다 but not 살다.
 */
final class IrregularVerbs {
    /** A stem's last syllable is written closed by {@code written} before these endings, and really by one of {@code real}. */
    private record Change(char written, String real, Set<String> endings) {}

    private static final Change FORMAL = new Change('ㅂ', "ㄹ ", Set.of("니다", "니까", "시다"));
    private static final List<Change> CHANGES = List.of(
            FORMAL,
            new Change('ㄴ', "ㄹ", Set.of("대요", "답니다")),
            new Change(' ', " ㄹ", Set.of("세요", "셨어요", "십니다", "네요", "나요", "는데요")),
            new Change(' ', "ㅂ", Set.of("와요", "워요", "왔어요", "웠어요", "왔다", "웠다", "왔습니다", "웠습니다")),
            new Change(' ', "ㅅ", Set.of("어요", "아요", "었어요", "았어요", "었다", "았다", "었습니다", "으세요")),
            new Change('ㄹ', "ㄷ", Set.of("어요", "었어요", "었다", "었습니다", "으세요")));
    private static final int LONGEST_STEM = 3;
    private static final int LONGEST_ENDING = 4;

    private IrregularVerbs() {}

    static void restore(String word, Readings readings) {
        int end = word.length();
        if (end < 3 || "요다까".indexOf(word.charAt(end - 1)) < 0) {
            return;
        }
        List<Morpheme> main = readings.main();
        for (int i = 0; i < main.size(); i++) {
            Morpheme found = main.get(i);
            // After a noun, 세요 and 었다 are whole endings, so only a word's start or a lone syllable may hide a stem.
            if (found.tag().isGrammar()
                    || found.tag() == Tag.NNB
                    || (i > 0 && found.length() > 1 && !found.tag().isPredicate())) {
                continue;
            }
            int last = Math.min(Math.min(found.end(), found.start() + LONGEST_STEM), end - 2);
            for (int split = Math.max(found.start() + 1, end - LONGEST_ENDING); split <= last; split++) {
                for (String stem : stems(word, found, split)) {
                    Morpheme verb = new Morpheme(stem, Tag.VV, found.start(), split);
                    if (main.get(i).tag().isPredicate()) {
                        readings.others().add(verb);
                    } else {
                        main.subList(i, main.size()).clear();
                        main.add(verb);
                        readings.others().removeIf(other -> other.start() >= found.start());
                    }
                }
            }
        }
    }

    private static List<String> stems(String word, Morpheme found, int split) {
        List<String> stems = new ArrayList<>(0);
        char last = word.charAt(split - 1);
        for (Change change : CHANGES) {
            // Where the dictionary has found a verb it is right, but 니다 fits two.
            if (Chars.endsIn(last, change.written)
                    && (change.equals(FORMAL) || !found.tag().isPredicate())
                    && change.endings.contains(word.substring(split))) {
                for (int i = 0; i < change.real.length(); i++) {
                    String stem =
                            word.substring(found.start(), split - 1) + Chars.withFinal(last, change.real.charAt(i));
                    if (Dictionary.isPredicate(stem)) {
                        stems.add(stem);
                    }
                }
            }
        }
        return stems;
    }
}
