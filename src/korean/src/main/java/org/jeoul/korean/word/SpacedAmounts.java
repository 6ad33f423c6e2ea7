package org.jeoul.korean.word;

import java.math.BigDecimal;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Chars;
import org.jspecify.annotations.Nullable;

/**
 * Finds the amounts that span several words, as 1억 2천만 and 오만 원 do. The whole is stacked on its last part, so each word
 * still has the terms that it has alone.
 */
final class SpacedAmounts {
    /** The characters after a word that may be read: a space and a syllable. */
    static final int LOOK_AHEAD = 2;

    /** The sum so far, if the last word ended in a unit and one space. */
    private @Nullable BigDecimal carried;

    void reset() {
        carried = null;
    }

    /** Takes the words of a text in order. This one is {@code text[start, end)}, and the text is known up to {@code limit}. */
    Word join(Word word, char[] text, int start, int end, int limit) {
        BigDecimal before = carried;
        carried = null;
        boolean goesOn = "십백천만억조".indexOf(text[end - 1]) >= 0 && end + 1 < limit && text[end] == ' ';
        if ((before == null && !goesOn) || word.morphemeCount() == 0) {
            return word;
        }
        Word joined = word;
        BigDecimal sum = null;
        if (before != null && word.tag(0) == Tag.SN && word.start(0) == 0) {
            BigDecimal part = new BigDecimal(word.term(0));
            if (part.precision() - part.scale() <= -before.stripTrailingZeros().scale()) {
                sum = before.add(part);
                joined = word.withAmount(0, sum.toPlainString());
            }
        }
        if (goesOn && (text[end + 1] == '원' || Chars.isDigit(text[end + 1]))) {
            int last = word.morphemeCount() - 1;
            if (word.tag(last) == Tag.SN && word.end(last) == end - start) {
                carried = last == 0 && sum != null ? sum : new BigDecimal(word.term(last));
            } else {
                String amount = asWon(word.written());
                carried = amount == null || !Chars.isDigit(text[start]) ? null : new BigDecimal(amount);
                joined = amount != null && text[end + 1] == '원' ? joined.withAmount(last, amount) : joined;
            }
        }
        return joined;
    }

    /** The value of a word such as 오만 or 3조, which is a number only because of what follows, or null. */
    private static @Nullable String asWon(String written) {
        char[] won = (written + '원').toCharArray();
        if (!Chars.isDigit(won[0]) && !Numbers.isWonInHangul(won, 0)) {
            return null;
        }
        Morpheme number = Numbers.read(won, 0);
        return number.end() == written.length() ? number.term() : null;
    }
}
