package org.jeoul.korean.text;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import java.util.Locale;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/**
 * A word under ICU's NFKC_Casefold, which composes Hangul, folds width and case and drops invisible characters, and
 * without Latin accents. It knows the way back to its offsets as written.
 */
public final class Folded {
    private final String text;
    /** The written start and end of each folded character; null where nothing moved. */
    private final int @Nullable [] spans;

    private Folded(String text, int @Nullable [] spans) {
        this.text = text;
        this.spans = spans;
    }

    public static Folded of(String written) {
        boolean hasCapital = false;
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            hasCapital |= c >= 'A' && c <= 'Z';
            if (c >= 0x80 && !Chars.isHangul(c) && !(c >= 'ㄱ' && c <= 'ㅣ') && c != '·' && !(c >= '‘' && c <= '”')) {
                return normalize(written);
            }
        }
        return new Folded(hasCapital ? written.toLowerCase(Locale.ROOT) : written, null);
    }

    private static Folded normalize(String written) {
        Normalizer2 normalizer = Normalizer2.getNFKCCasefoldInstance();
        StringBuilder text = new StringBuilder();
        int[] spans = new int[2 * written.length()];
        for (int start = 0, end; start < written.length(); start = end) {
            int first = written.codePointAt(start);
            end = start + Character.charCount(first);
            while (end < written.length() && continuesCluster(normalizer, written.codePointAt(end))) {
                end += Character.charCount(written.codePointAt(end));
            }
            int from = text.length();
            text.append(fold(normalizer, first, written.substring(start, end)));
            spans = ArrayUtil.grow(spans, 2 * text.length());
            for (int i = from; i < text.length(); i++) {
                spans[2 * i] = start;
                spans[2 * i + 1] = end;
            }
        }
        return new Folded(text.toString(), spans);
    }

    private static boolean continuesCluster(Normalizer2 normalizer, int c) {
        return !normalizer.hasBoundaryBefore(c) && !isLoneLetter(c);
    }

    private static String fold(Normalizer2 normalizer, int first, String cluster) {
        if (first == 'ㆍ' || first == '\u119E') { // the araea, a Hangul letter that people type for a middle dot
            return "·";
        }
        if (isLoneLetter(first)) {
            return cluster.substring(0, 1);
        }
        String folded = normalizer.normalize(cluster);
        if (UScript.getScript(first) == UScript.LATIN) {
            return withoutAccents(folded);
        }
        int type = Character.getType(first);
        // Brackets keep ①2024, 10² and Java™ from turning into 12024, 102 and javatm.
        boolean isSign = type == Character.OTHER_NUMBER || type == Character.OTHER_SYMBOL;
        return isSign && !Chars.isEmoji(first) ? "(" + folded + ")" : folded;
    }

    private static String withoutAccents(String latin) {
        char[] plain = new char[4 * latin.length()];
        int length = ASCIIFoldingFilter.foldToASCII(latin.toCharArray(), 0, plain, 0, latin.length());
        StringBuilder letters = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            if (!Chars.isMark(plain[i])) {
                letters.append(Character.toLowerCase(plain[i]));
            }
        }
        return letters.toString();
    }

    /** Letters as typed, such as ㅋ and ㅠ, which NFKC would join into a syllable. U+3164 is an invisible filler. */
    private static boolean isLoneLetter(int c) {
        return c >= 'ㄱ' && c <= 'ㆎ' && c != '\u3164';
    }

    public String text() {
        return text;
    }

    public int writtenStart(int start) {
        return spans == null ? start : spans[2 * start];
    }

    public int writtenEnd(int end) {
        return spans == null ? end : spans[2 * end - 1];
    }
}
