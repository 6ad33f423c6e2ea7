package org.jeoul.korean.text;

import java.util.BitSet;

/**
 * The common marks that are cut off a word before it is looked up, so that 정책, and (정책) are analysed once. Rarer
 * marks stay on their word, and are skipped when it is split.
 */
public final class Punctuation {
    private static final String COMMON = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~·ㆍ‘’“”「」『』〈〉《》【】※○□▲△▶→…‧・•";

    private final BitSet marks = new BitSet();

    /** Characters that occur in a user's words must stay. */
    public Punctuation(BitSet inUserWords) {
        COMMON.chars().forEach(marks::set);
        marks.andNot(inUserWords);
        marks.set('ㆍ', marks.get('·'));
    }

    public boolean contains(char c) {
        return marks.get(c);
    }

    /** Whether a particle may follow, as in 「민법」에 and 5%를. */
    public static boolean takesParticle(char c) {
        if (c == ' ') {
            return false;
        }
        int type = Character.getType(c);
        return type == Character.END_PUNCTUATION
                || type == Character.FINAL_QUOTE_PUNCTUATION
                || "'\"%+#>".indexOf(c) >= 0;
    }
}
